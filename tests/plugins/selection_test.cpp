#include <numeric>

#include "support/bench.hpp"

using namespace test;

namespace {

const char* const any_problem = "{type: onemax, length: 8}";

/// Checks how often each member is chosen against these relative frequencies.
void check_shares(const std::string& selection, const std::vector<Score>& scores, const std::vector<double>& expected) {
    Bench bench(any_problem);
    std::vector<Index> chosen(100'000);
    Random random(1);
    bench.make<Selection>(selection).select(bench.ranked(scores), chosen, random);
    const double total = std::accumulate(expected.begin(), expected.end(), 0.0);
    for (Index row = 0; row < scores.size(); ++row) {
        const auto count = static_cast<double>(std::ranges::count(chosen, row));
        CAPTURE(selection, row, count);
        CHECK(plausible(count, 100'000, expected[row] / total));
    }
}

/// The values of the members after the first `members` have met the rest.
std::vector<double> after(const std::string& replacement, Index members, const std::vector<double>& numbers) {
    Bench bench(any_problem);
    std::vector<Index> survivors(members);
    Random random(1);
    bench.make<Replacement>(replacement).replace(bench.ranked(values(numbers)), survivors, random);
    std::vector<double> kept(members);
    std::ranges::transform(survivors, kept.begin(), [&](Index row) { return numbers[row]; });
    std::ranges::sort(kept);
    return kept;
}

}  // namespace

TEST_CASE("each selection chooses with the frequencies of theory", "[selection]") {
    const std::vector<Score> scores = values({-1, -4, 2, -3});
    check_shares("roulette", scores, {3, 0, 6, 1});
    check_shares("stochastic-universal", scores, {3, 0, 6, 1});
    // The member of rank r wins a tournament of s with (r^s - (r - 1)^s) / N^s.
    check_shares("{type: tournament, size: 2}", scores, {5, 1, 7, 3});
    check_shares("{type: tournament, size: 3}", scores, {19, 1, 37, 7});
    check_shares("truncation", scores, {1, 0, 1, 0});
    check_shares("{type: truncation, count: 3}", scores, {1, 0, 1, 1});
    check_shares("{type: rank, pressure: 2}", scores, {2, 0, 3, 1});
    check_shares("{type: rank, pressure: 1.5}", values({1, 1, 5}), {0.75, 0.75, 1.5});
    check_shares("{type: boltzmann, temperature: 2}", scores,
                 {std::exp(-0.5), std::exp(-2), std::exp(1), std::exp(-1.5)});
    check_shares("boltzmann", values({0, 10}), {1, std::exp(2)});
}

TEST_CASE("wheels cope with equal, huge, infeasible and failed scores", "[selection]") {
    for (const char* selection : {"roulette", "stochastic-universal", "rank", "boltzmann"}) {
        check_shares(selection, values({-7, -7, -7}), {1, 1, 1});
        check_shares(selection, {failed_score, failed_score}, {1, 1});
    }
    check_shares("roulette", values({-1.5e308, 0, 1.5e308}), {0, 1, 2});
    check_shares("roulette", {{100, 1}, {1, 0}, {2, 0}, {4, 0}, failed_score}, {0, 0, 1, 3, 0});
    check_shares("roulette", {{0, 1}, {9, 3}, {0, 4}, failed_score}, {3, 1, 0, 0});
    check_shares("tournament", {{100, 1}, {-5, 0}, failed_score, {200, 2}}, {5, 7, 1, 3});
}

TEST_CASE("stochastic universal sampling gives each member its share, rounded", "[selection]") {
    Bench bench(any_problem);
    std::vector<Index> chosen(7);
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random(seed);
        bench.make<Selection>("stochastic-universal").select(bench.ranked(values({3, 0, 6, 1})), chosen, random);
        for (const auto& [row, share] : {std::pair(0U, 2.1), {2U, 4.2}, {3U, 0.7}})
            CHECK(std::abs(static_cast<double>(std::ranges::count(chosen, row)) - share) < 1);
    }
}

TEST_CASE("each replacement keeps whom it should", "[selection]") {
    using Kept = std::vector<double>;
    CHECK(after("generational", 3, {9, 8, 7, 1, 2, 3}) == Kept{1, 2, 3});
    CHECK(after("generational", 2, {9, 8, 1, 4, 3}) == Kept{3, 4});
    CHECK(after("generational", 3, {9, 9, 9, 1}) == Kept{1, 9, 9});
    CHECK(after("elitist", 3, {7, 9, 8, 1, 2, 3}) == Kept{2, 3, 9});
    CHECK(after("{type: elitist, elites: 2}", 3, {7, 9, 8, 1, 2, 3}) == Kept{3, 8, 9});
    CHECK(after("worst", 3, {7, 2, 5, 6, 1}) == Kept{5, 6, 7});
    CHECK(after("{type: worst, only_if_better: false}", 3, {7, 2, 5, 6, 1}) == Kept{1, 6, 7});
}

TEST_CASE("a restricted tournament is with the most similar member", "[selection]") {
    Bench bench("{type: onemax, length: 4}");
    const Population pool = bench.rows({"0 0 0 0", "1 1 1 1", "1 1 1 0", "1 0 0 0"});
    for (const auto& [row, key] : {std::pair(0U, 1.0), {1U, 9.0}, {2U, 5.0}, {3U, 1.0}}) pool.set_rank(row, key, 1);
    std::vector<Index> survivors(2);
    Random random(1);
    bench.make<Replacement>("{type: restricted-tournament, window: 60}").replace(pool, survivors, random);
    CHECK(survivors == std::vector<Index>{3, 1});
}

TEST_CASE("the Pareto ranking peels the fronts of the definition, and prefers room", "[selection]") {
    Bench two("two-goals");
    const Population line(two.space(), 4);
    for (const Index row : everyone(4))
        std::ranges::copy(std::array{row * row * 1.0, row * row * -1.0}, line.values(row).begin());
    two.make<Ranking>("pareto-crowding").rank(line);
    CHECK((line.key(0) == 0.5 && line.key(3) == 0.5 && line.key(1) == Approx(0.5 - 0.5 / (1 + 8.0 / 9)) &&
           line.key(2) > line.key(1)));

    Bench bench(text("{type: command, run: [sh], space: {bits: 1}, goal: [maximize, maximize",
                     GENERATE("", ", maximize"), "]}\nstop: {seconds: 1}"));
    const Population pool(bench.space(), 200);
    Random random(1);
    for (const Index row : everyone(200)) {
        for (double& value : pool.values(row)) value = random.below(6);
        pool.violation(row) = row % 7 == 0 ? random.below(3) : 0;
    }
    bench.make<Ranking>("pareto-crowding").rank(pool);
    std::vector<Index> left = everyone(200);
    for (int front = 0; !left.empty(); ++front) {
        std::erase_if(left, [&, all = left](Index row) {
            const bool beaten = std::ranges::any_of(all, [&](Index other) {
                if (pool.violation(other) != pool.violation(row)) return pool.violation(other) < pool.violation(row);
                return std::ranges::equal(pool.values(other), pool.values(row), std::greater_equal{}) &&
                       !std::ranges::equal(pool.values(other), pool.values(row));
            });
            if (!beaten) CHECK(std::floor(pool.key(row)) == -front);
            return !beaten;
        });
    }
    CHECK(search("problem: two-goals\nseed: 1\nstop: {evaluations: 500}")->gate().front().size() == 5);
}
