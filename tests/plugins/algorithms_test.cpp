#include "support/bench.hpp"

using namespace test;

namespace {

std::unique_ptr<Run> solve(const std::string& problem, const std::string& algorithm, const std::string& stop,
                           int seed = 1) {
    return search(text("problem: ", problem, "\nalgorithm: ", algorithm, "\nstop: {", stop, "}\nseed: ", seed));
}

}  // namespace

TEST_CASE("UMDA solves OneMax, and a trap leads it to all zeros", "[algorithms]") {
    const int seed = GENERATE(1, 2, 3);
    CHECK(best_value(*solve("{type: onemax, length: 200, shuffle: 1}", "{type: umda, population: 200}",
                            "evaluations: 1e4", seed)) == 200);
    const double deceived =
        best_value(*solve("{type: trap, length: 100}", "{type: umda, population: 500}", "evaluations: 1e5", seed));
    CHECK((deceived >= 80 && deceived < 90));
}

TEST_CASE("with their defaults, the simple algorithms solve easy problems on bits and on integers", "[algorithms]") {
    const std::string algorithm = GENERATE("sga", "umda", "pbil", "cga", "hill-climber", "annealing", "tabu", "auto");
    CAPTURE(algorithm);
    CHECK(best_value(*solve("{type: onemax, length: 100, shuffle: 2}", algorithm, "evaluations: 1e5")) == 100);
    CHECK(best_value(*solve("{type: ramp, sizes: [9, 9, 9, 9, 9, 9, 9, 9, 1]}", algorithm,
                            "evaluations: 1e5, target: 8")) == 8);
}

TEST_CASE("the local searches sort a permutation", "[algorithms]") {
    const std::string algorithm = GENERATE("hill-climber", "annealing", "tabu");
    CHECK(best_value(*solve("{type: ramp, space: permutation, sizes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}", algorithm,
                            "evaluations: 1e5, target: 0")) == 0);
}

TEST_CASE("on a long genome, tabu search descends without scoring thousands of moves for each", "[algorithms]") {
    // 100 evaluations pay for 2,000,000 moves, which at 4,096 for each flip would mend fewer than 500 bits.
    CHECK(best_value(*solve("{type: onemax, length: 20000}", "tabu", "evaluations: 100")) > 19'900);
    CHECK(best_value(*solve("{type: onemax, length: 5000}", "{type: iterated, search: {type: tabu, patience: 3}}",
                            "generations: 1")) == 5000);
}

TEST_CASE("exhaustive search scores each genome once", "[algorithms]") {
    CHECK(solve("{type: probe, length: 10}", "exhaustive", "")->gate().evaluations() == 1024);
    CHECK(solve("{type: ramp, sizes: [7, 1, 5, 11]}", "exhaustive", "")->gate().evaluations() == 385);
    const auto run = solve("{type: ramp, space: permutation, sizes: [0, 0, 0, 0, 0, 0]}", "exhaustive", "");
    CHECK(run->gate().evaluations() == 720);
    CHECK(run->stopped() == StopReason::finished);
}

TEST_CASE("the searches find what brute force finds on the example files", "[algorithms]") {
    const auto [type, file] = GENERATE(std::pair("knapsack", "hike.txt"), std::pair("maxsat", "rules.wcnf"),
                                       std::pair("maxcut", "network.txt"), std::pair("qubo", "matrix.txt"));
    const std::string problem =
        text("{type: ", type, ", file: ", source("configs/examples/data").string(), '/', file, '}');
    const double optimum = best_value(*solve(problem, "exhaustive", "evaluations: 1e7"));
    for (const char* algorithm : {"sga", "tabu", "annealing"}) {
        CAPTURE(type, algorithm);
        CHECK(solve(problem, algorithm, text("evaluations: 1e6, target: ", optimum))->stopped() == StopReason::target);
    }
}

TEST_CASE("a climb ends where no flip improves", "[algorithms]") {
    Bench bench("{type: additive, generate: nk, length: 40}");
    const Population row(bench.space(), 1);
    Random random(1);
    row.randomize(random);
    bench.context().evaluate(row);
    bench.make<LocalSearch>("first-improvement").improve(row, random);
    const double top = row.score(0).value;
    for (Index gene = 0; gene < 40; ++gene) {
        row[0].flip(gene);
        CHECK(bench.score(genome_text(row[0])).value < top);
        row[0].flip(gene);
    }
}

TEST_CASE("the first population can come from a file, or be climbed", "[algorithms]") {
    const Folder folder;
    const std::string file = folder.write("start.txt", "0 0 0 0 0 0\r\n0 0 0 0 0 1\r\n\r\n1 1 1 1 1 1\r\n");
    CHECK(solve("{type: trap, length: 6, k: 6}", "{type: sga, population: 50, initial: " + file + "}", "")
              ->gate()
              .evaluations() == 3);

    Bench bench("{type: onemax, length: 6}");
    const auto crowded = bench.make<Algorithm>("{type: sga, population: 2, initial: " + file + "}");
    Random random(1);
    crowded.step(random);
    CHECK(tally(crowded.members()) == std::map<std::string, double>{{"0 0 0 0 0 1", 1}, {"1 1 1 1 1 1", 1}});
    CHECK_THAT(refusal("problem: {type: onemax, length: 7}\nalgorithm: {type: sga, initial: " + file + "}"),
               CONTAINS("start.txt:1: a genome has 7 values"));

    const auto climbed = bench.make<Algorithm>("{type: sga, population: 5, climb: first-improvement}");
    CHECK(climbed.step(random) == Phase::converged);
    CHECK(tally(climbed.members())["1 1 1 1 1 1"] == 5);
}

TEST_CASE("a race finds the population that a problem needs, and keeps to its memory", "[algorithms]") {
    const std::string trap = "{type: trap, length: 60, k: 4}";
    const std::string recipe = "{type: sga, mutation: none, crossover: two-point";
    CHECK(best_value(*solve(trap, recipe + ", population: 32}", "evaluations: 2e5")) < 60);
    CHECK(best_value(*solve(trap, recipe + "}", "evaluations: 2e5")) == 60);

    // Rows take about 10 kB, so 8 MB have room for 128 members and their rivals, but not for 256.
    Bench bench("{type: onemax, length: 80000}");
    const auto race =
        bench.make<Algorithm>("{type: race, megabytes: 8, patience: 1, algorithm: {type: sga, selection: {size: 1}}}");
    Random random(1);
    Index largest = 0;
    for (int step = 0; step < 100; ++step) {
        race.step(random);
        largest = std::max(largest, race.members().size());
    }
    CHECK(largest == 128);
}
