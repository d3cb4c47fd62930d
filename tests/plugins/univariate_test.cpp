#include <numeric>

#include "support/bench.hpp"

using namespace test;

namespace {

/// The genomes are from the best to the worst, and the first `winners` are the parents.
Model trained(Bench& bench, const std::string& yaml, const std::vector<std::string>& genomes, Index winners) {
    const Population pool = bench.rows(genomes);
    for (Index row = 0; row < pool.size(); ++row) pool.set_rank(row, -1.0 * row, 1);
    auto model = bench.make<Model>(yaml);
    Random random(1);
    model.learn(Parents(pool, everyone(winners)), random);
    return model;
}

/// How often each gene is 1 in `batches` samples of `rows` each.
std::vector<double> ones(Bench& bench, const Model& model, Index batches, Index rows) {
    const Population offspring(bench.space(), rows);
    std::vector<double> counts(bench.space().length());
    Random random(2);
    for (Index batch = 0; batch < batches; ++batch) {
        model.sample(Parents(offspring, everyone(1)), offspring, random);
        for (Index row = 0; row < rows; ++row)
            offspring[row].bits().for_each_one([&](Index gene) { ++counts.at(gene); });
    }
    return counts;
}

}  // namespace

TEST_CASE("the models' updates are those worked out by hand", "[univariate]") {
    Bench bench("{type: onemax, length: 4}");
    const std::vector<std::string> pool{"1 1 0 0", "1 0 0 1", "0 1 0 1"};
    const auto learned = [&](const std::string& yaml, Index winners) {
        return trained(bench, yaml, pool, winners).show("json");
    };
    CHECK(learned("{type: univariate, margin: 0}", 2) == R"({"probabilities":[1,0.5,0,0.5]})");
    CHECK(learned("univariate", 2) == R"({"probabilities":[0.75,0.5,0.25,0.5]})");
    CHECK(learned("{type: univariate, margin: 0, learning_rate: 0.25}", 1) ==
          R"({"probabilities":[0.625,0.625,0.375,0.375]})");
    CHECK(learned("{type: univariate, margin: 0, learning_rate: 0.25, negative_rate: 0.5}", 1) ==
          R"({"probabilities":[0.8125,0.625,0.375,0.1875]})");
    CHECK(learned("{type: compact, population: 8}", 1) == R"({"probabilities":[0.625,0.5,0.5,0.375]})");
    CHECK(learned("{type: compact, population: 2}", 1) == R"({"probabilities":[0.75,0.5,0.5,0.25]})");
}

TEST_CASE("bits are drawn with their probabilities, a few rows at a time or many", "[univariate]") {
    constexpr Index length = 301;
    Bench bench(text("{type: onemax, length: ", length, '}'));
    std::vector<std::string> pool(length - 1);
    for (Index row = 0; row < pool.size(); ++row) {
        for (Index gene = 0; gene < length; ++gene) pool[row] += row < gene ? "1 " : "0 ";
    }
    const Model model = trained(bench, "{type: univariate, margin: 0}", pool, length - 1);
    const Index rows = GENERATE(2U, 200U);
    const std::vector<double> counts = ones(bench, model, 40'000 / rows, rows);
    for (Index gene = 0; gene < length; ++gene) CHECK(plausible(counts[gene], 40'000, gene / (length - 1.0)));
}

TEST_CASE("bits are drawn independently", "[univariate]") {
    Bench bench("{type: onemax, length: 300}");
    const Population offspring(bench.space(), GENERATE(5U, 500U));
    const auto model = bench.make<Model>("univariate");
    Random random(1);
    std::array<double, 300> agree{};
    for (Index drawn = 0; drawn < 10'000; drawn += offspring.size()) {
        model.sample(Parents(offspring, everyone(1)), offspring, random);
        for (Index row = 0; row < offspring.size(); ++row) {
            for (Index gene = 1; gene < 300; ++gene) agree[gene] += offspring[row][gene] == offspring[row][0] ? 1 : 0;
        }
    }
    for (Index gene = 1; gene < 300; ++gene) CHECK(plausible(agree[gene], 10'000, 0.5));
}

TEST_CASE("a probability of one in a million is drawn correctly", "[univariate]") {
    Bench bench("{type: onemax, length: 1e6}");
    const Population zeros(bench.space(), 1);
    const auto model = bench.make<Model>("univariate");
    Random random(1);
    model.learn(Parents(zeros, everyone(1)), random);
    const Index rows = GENERATE(4U, 50U);
    const std::vector<double> counts = ones(bench, model, 400 / rows, rows);
    CHECK(plausible(std::accumulate(counts.begin(), counts.end(), 0.0), 4e8, 1e-6));
}

TEST_CASE("integer genes are drawn with their frequencies, above a floor", "[univariate]") {
    Bench bench("{type: ramp, sizes: [3, 1, 5]}");
    const std::vector<std::string> pool{"0 0 4", "2 0 4", "2 0 4", "2 0 4"};
    const Population offspring(bench.space(), 50'000);
    Random random(1);
    trained(bench, "{type: univariate, margin: 0}", pool, 4).sample(Parents(offspring, everyone(1)), offspring, random);
    CHECK(tally(offspring).size() == 2);
    CHECK(plausible(tally(offspring)["0 0 4"], 50'000, 0.25));
    CHECK_THAT(trained(bench, "{type: univariate, margin: 0.25}", pool, 4).show("json"),
               CONTAINS("[1],[0.0625,0.0625,0.0625,0.0625,0.75]"));
    CHECK_THAT(trained(bench, "{type: compact, population: 10, margin: 0}", {"0 0 1", "0 0 3"}, 1).show("json"),
               CONTAINS("[0.2,0.3,0.2,0.1,0.2]"));
}
