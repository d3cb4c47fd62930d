#include <rapidcheck.h>

#include "support/bench.hpp"

using namespace test;

namespace {

/// Whether an algorithm reaches what trying every genome does.
bool matches_brute_force(const std::string& type, const std::string& file, const std::string& algorithm, bool proves) {
    const Folder folder;
    const std::string problem =
        text("problem: {type: ", type, ", file: ", folder.write("f", file), "}\nseed: 1\nalgorithm: ");
    const auto run = search(problem + algorithm + "\nstop: {generations: 30}");
    const auto all = search(problem + "exhaustive\nstop: {evaluations: 1e6}");
    RC_LOG() << file;
    return !better(all->gate().best_score(), run->gate().best_score()) &&
           (!proves || run->stopped() == StopReason::finished);
}

}  // namespace

TEST_CASE("the knapsack's own search proves the optimum, with decimals, losses and weightless items too", "[own]") {
    CHECK(rc::check([](std::uint64_t seed) {
        Random random(seed);
        const Index count = 1 + random.below(12);
        std::string file = text(count, ' ', random.below(80) / 10.0);
        for (Index item = 0; item < count; ++item)
            file += text('\n', (random.below(30) - 3.0) / 10, ' ', random.below(20) / 10.0);
        RC_ASSERT(matches_brute_force("knapsack", file, "expanding-core", true));
    }));
}

TEST_CASE("the flow shop's own search proves the optimum", "[own]") {
    CHECK(rc::check([](std::uint64_t seed) {
        Random random(seed);
        const Index jobs = 1 + random.below(7);
        const Index machines = 1 + random.below(5);
        std::string file = text(jobs, ' ', machines);
        for (Index i = 0; i < jobs * machines; ++i) file += text(i % jobs == 0 ? '\n' : ' ', random.below(20));
        RC_ASSERT(matches_brute_force("flowshop", file, "beam-search", true));
    }));
}

TEST_CASE("Lin-Kernighan finds the shortest tour of a few cities, even of coinciding ones", "[own]") {
    CHECK(rc::check([](std::uint64_t seed) {
        Random random(seed);
        const Index count = 1 + random.below(8);
        const Index side = 1 + random.below(60);
        std::string file = text("DIMENSION: ", count, "\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION");
        for (Index city = 1; city <= count; ++city)
            file += text('\n', city, ' ', random.below(side), ' ', random.below(side));
        RC_ASSERT(matches_brute_force("tsp", file, "lin-kernighan", false));
    }));
}

TEST_CASE("Lin-Kernighan finds the optimum of a grid, where every step has one length", "[own]") {
    std::string file = "DIMENSION: 600\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION";
    for (int city = 0; city < 600; ++city) file += text('\n', city + 1, ' ', city % 20 * 10, ' ', city / 20 * 10);
    const Folder folder;
    CHECK(best_value(*search("problem: {type: tsp, file: " + folder.write("f", file) +
                             "}\nseed: 1\nstop: {target: 6000, generations: 1000}")) == 6000);
}

TEST_CASE("a problem's own search refuses any other problem", "[own]") {
    CHECK_THAT(refusal("problem: probe\nalgorithm: expanding-core"), CONTAINS(R"(only on the problem "knapsack")"));
}
