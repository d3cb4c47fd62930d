#include "support/bench.hpp"

using namespace test;

namespace {

constexpr Index trials = 24'000;

/// The first children of a genome of zeros and one of ones. The second children must be their complements.
Population children(Bench& bench, const std::string& crossover) {
    const Population pairs(bench.space(), 2 * trials);
    const Index length = bench.space().length();
    for (Index pair = 0; pair < trials; ++pair) {
        for (Index gene = 0; gene < length; ++gene) pairs[2 * pair + 1].set(gene, 1);
    }
    Random random(1);
    bench.make<Crossover>(crossover).cross(pairs, random);
    Population first(bench.space(), 0);
    Index lost = 0;
    for (Index pair = 0; pair < trials; ++pair) {
        for (Index gene = 0; gene < length; ++gene) lost += pairs[2 * pair][gene] == pairs[2 * pair + 1][gene] ? 1 : 0;
        first.push_back(pairs, 2 * pair);
    }
    CHECK(lost == 0);
    return first;
}

void check_evenly_among(const std::map<std::string, double>& counts, std::size_t outcomes) {
    CHECK(counts.size() == outcomes);
    for (const auto& [genome, count] : counts) CHECK(plausible(count, trials, 1.0 / static_cast<double>(outcomes)));
}

Population mutants(Bench& bench, const std::string& mutation) {
    Population rows(bench.space(), trials);
    Random random(1);
    bench.make<Mutation>(mutation).mutate(rows, random);
    return rows;
}

}  // namespace

TEST_CASE("crossovers cut evenly, and lose no gene", "[variation]") {
    Bench bench(GENERATE("{type: onemax, length: 4}", "{type: ramp, sizes: [2, 2, 2, 2]}"));
    const auto one_point = tally(children(bench, "one-point"));
    check_evenly_among(one_point, 3);
    CHECK((one_point.contains("0 1 1 1") && one_point.contains("0 0 0 1")));
    const auto two_point = tally(children(bench, "two-point"));
    check_evenly_among(two_point, 3);
    CHECK(two_point.contains("0 1 1 0"));
    check_evenly_among(tally(children(bench, "uniform")), 16);
    CHECK(plausible(tally(children(bench, "{type: uniform, rate: 0.1}"))["0 1 0 0"], trials, 0.1 * 0.9 * 0.9 * 0.9));
}

TEST_CASE("a cut falls evenly across the words of a long genome", "[variation]") {
    Bench bench("{type: onemax, length: 131}");
    check_evenly_among(tally(children(bench, "one-point")), 130);
}

TEST_CASE("mutation by rate changes each gene on its own", "[variation]") {
    Bench bits("{type: onemax, length: 3}");
    auto counts = tally(mutants(bits, "{type: bit-flip, rate: 0.2}"));
    CHECK(plausible(counts["0 0 0"], trials, 0.512));
    CHECK(plausible(counts["1 0 1"], trials, 0.032));
    CHECK(plausible(tally(mutants(bits, "bit-flip"))["0 0 1"], trials, 4.0 / 27));
    Bench integers("{type: ramp, sizes: [4, 1]}");
    check_evenly_among(tally(mutants(integers, "{type: random-reset, rate: 0.75}")), 4);
}

TEST_CASE("mutation by count changes exactly that many genes", "[variation]") {
    Bench bits("{type: onemax, length: 5}");
    const auto counts = tally(mutants(bits, "{type: bit-flip, count: 2}"));
    check_evenly_among(counts, 10);
    for (const auto& [genome, count] : counts) CHECK(std::ranges::count(genome, '1') == 2);
}

TEST_CASE("the genetic model crosses pairs at its rate", "[variation]") {
    Bench bench("{type: onemax, length: 2}");
    const Population pool = bench.rows({"0 0", "1 1"});
    const Population offspring(bench.space(), trials);
    Random random(1);
    bench.make<Model>("{type: genetic, crossover_rate: 0.3, mutation: none}")
        .sample(Parents(pool, everyone(2)), offspring, random);
    CHECK(plausible(tally(offspring)["0 1"], trials / 2.0, 0.3));
}
