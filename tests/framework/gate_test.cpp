#include "host/instances.hpp"
#include "support/bench.hpp"

using namespace test;

namespace {

/// Every bundled algorithm that takes the problem with its defaults.
Names algorithms(const std::string& problem) {
    Names names = registry().names("algorithm");
    std::erase_if(names, [&](const std::string& name) {
        return registry().find("algorithm", name)->file == fixture("sample") ||
               !refusal(text("problem: ", problem, "\nalgorithm: ", name)).empty();
    });
    return names;
}

/// Each of them on each space, with and without what the problem offers.
Names pairings() {
    const auto example = [](const char* type, const char* file) {
        return text("{type: ", type, ", file: ", source("configs/examples/data").string(), '/', file, '}');
    };
    const std::string nk = "{type: additive, generate: nk, length: 30}";
    Names configs{"problem: {type: additive, generate: spin-glass, length: 100}\nblack_box: true\nalgorithm: auto",
                  "problem: {type: hiff, length: 64}\nblack_box: true\nalgorithm: auto",
                  "problem: " + example("knapsack", "hike.txt") + "\nalgorithm: auto"};
    for (const std::string& problem :
         {nk, std::string("{type: ramp, sizes: [4, 3, 5, 2]}"), example("tsp", "towns.tsp"),
          example("flowshop", "workshop.txt"), std::string("{type: rastrigin, length: 3}")}) {
        for (const std::string& algorithm : algorithms(problem))
            configs.push_back(text("problem: ", problem, "\nalgorithm: ", algorithm));
    }
    return configs;
}

std::string asked(const Run& run) { return run.gate().problem().details(run.gate().best()[0]); }

std::string fingerprint(const Run& run) {
    return text(run.generations(), ' ', run.gate().evaluations(), ' ', run.gate().partial_evaluations(), ' ',
                genome_text(run.gate().best()[0]));
}

}  // namespace

TEST_CASE("every algorithm spends exactly its budget", "[gate]") {
    REQUIRE(algorithms("probe").size() > 20);
    for (const std::string& algorithm : algorithms("probe")) {
        for (const std::uint64_t budget : {1U, 2U, 33U, 1001U}) {
            CAPTURE(algorithm, budget);
            const auto run = search(text("problem: {type: probe, length: 50}\nseed: 1\nalgorithm: ", algorithm,
                                         "\nstop: {evaluations: ", budget, '}'));
            CHECK(run->stopped() == StopReason::evaluations);
            CHECK(run->gate().evaluations() == budget);
            CHECK(asked(*run) == text(R"({"asked":)", budget, '}'));
        }
    }
}

TEST_CASE("moves cost the budget their share, and a best found by them is scored in full", "[gate]") {
    const std::string algorithm = GENERATE("hill-climber", "annealing", "tabu");
    for (const std::uint64_t budget : {1U, 2U, 3U, 4U, 5U, 100U}) {
        const std::string problem = "{type: additive, generate: nk, length: 600}";
        const auto run = search(
            text("problem: ", problem, "\nseed: 1\nalgorithm: ", algorithm, "\nstop: {evaluations: ", budget, '}'));
        CAPTURE(algorithm, budget);
        CHECK(run->stopped() == StopReason::evaluations);
        CHECK(run->gate().evaluations() * 600 + run->gate().partial_evaluations() <= budget * 600);
        CHECK(best_value(*run) == Bench(problem).score(genome_text(run->gate().best()[0])).value);
        if (budget == 100) CHECK(best_value(*run) > 400);  // A random genome scores about 300.
    }
}

TEST_CASE("the gate keeps the best genome that a cursor has passed", "[gate]") {
    Bench bench("{type: onemax, length: 5000}");
    const Population start(bench.space(), 1);
    bench.context().evaluate(start);
    Cursor cursor(bench.context());
    cursor.load(start[0], start.score(0));
    Random random(1);
    double peak = 0;
    for (int round = 0; round < 20; ++round) {
        for (int i = 0; i < 500; ++i) {
            const Move flip = random_move(cursor.genome(), random.below(5000), random).value_or(Move{});
            cursor.commit(flip, cursor.score(flip));
            peak = std::max(peak, cursor.current().value);
        }
        bench.gate().settle();
        CHECK(bench.gate().best()[0].bits().count() == peak);
    }
}

TEST_CASE("a black-box run has no incremental evaluation", "[gate]") {
    const auto run = search("problem: {type: onemax, length: 50}\nalgorithm: tabu\nblack_box: true\nseed: 1");
    CHECK(run->gate().partial_evaluations() == 0);
    CHECK(run->stopped() == StopReason::target);
}

TEST_CASE("the count ends at the evaluation that met the target, and a costly problem is asked no further", "[gate]") {
    // In counting order, the first genome with five ones is number 32.
    const auto run = search("problem: {type: probe, microseconds: 100}\nalgorithm: exhaustive\nstop: {target: 5}");
    CHECK(run->gate().evaluations() == 32);
    CHECK(asked(*run) == R"({"asked":32})");
    CHECK(search("problem: {type: probe, microseconds: 100}\nalgorithm: exhaustive\nstop: {target: 5}", 2)
              ->gate()
              .evaluations() == 32);
}

TEST_CASE("a sum of decimals that lands just short of the target meets it", "[gate]") {
    const Folder folder;
    const std::string file = folder.write("f.txt", "2 2\n1 0 0 0.1\n1 1 0 0.7\n");
    REQUIRE(0.1 + 0.7 < 0.8);
    CHECK(search("problem: {type: additive, file: " + file + "}\nalgorithm: exhaustive\nstop: {target: 0.8}")
              ->stopped() == StopReason::target);
}

TEST_CASE("scores that are not finite are counted and rank last", "[gate]") {
    const auto run = search("problem: {type: probe, length: 8, fail_below: 2}\nalgorithm: exhaustive");
    CHECK(run->gate().failed_evaluations() == 9);
    CHECK(best_value(*run) == 8);
    for (const std::string algorithm : {"{type: sga, selection: roulette}", "{type: sga, selection: boltzmann}", "umda",
                                        "cga", "annealing", "tabu"}) {
        CHECK(best_value(*search(
                  "problem: {type: probe, fail_below: 11}\nseed: 1\nstop: {target: 20, evaluations: 1e5}\nalgorithm: " +
                  algorithm)) == 20);
    }
    const auto hopeless = prepare("problem: {type: probe, fail_below: 99}\nalgorithm: sga\nstop: {evaluations: 500}");
    hopeless->search();
    CHECK_THAT(hopeless->fault(), CONTAINS("all 500 evaluations failed"));
}

TEST_CASE("each stop rule ends the run", "[gate]") {
    const std::string start =
        "problem: {type: onemax, length: 8}\nseed: 1\nalgorithm: {type: sga, population: 100, mutation: none}\n";
    CHECK(search(start + "stop: {generations: 7, target: none}")->gate().evaluations() == 700);
    CHECK(search(start + "stop: {seconds: 1e-9, target: none}")->gate().evaluations() > 0);
    CHECK(search(start + "stop: {convergence: true, target: none}")->stopped() == StopReason::convergence);
    CHECK(search("problem: echo\nalgorithm: random-search\nstop: {stagnation: 5}")->generations() == 6);
    CHECK(search("problem: echo\nalgorithm: idle\nstop: {evaluations: 5}")->stopped() == StopReason::stalled);
}

TEST_CASE("with several objectives the gate keeps the front", "[gate]") {
    // For each number of ones, the smallest number has them at the bottom.
    const auto front = tally(search("problem: two-goals\nalgorithm: exhaustive")->gate().front());
    CHECK(front == std::map<std::string, double>{
                       {"0 0 0 0", 1}, {"1 0 0 0", 1}, {"1 1 0 0", 1}, {"1 1 1 0", 1}, {"1 1 1 1", 1}});
}

TEST_CASE("one seed gives one result at any number of threads", "[gate]") {
    // Slow enough to be shared out.
    const std::string problem = "{type: additive, generate: nk, length: 120, k: 3}";
    for (const std::string& algorithm : algorithms(problem)) {
        const std::string config =
            text("problem: ", problem, "\nseed: 5\nbatch: 64\nstop: {evaluations: 3000}\nalgorithm: ", algorithm);
        CAPTURE(algorithm);
        CHECK(fingerprint(*search(config, 1)) == fingerprint(*search(config, 2)));
    }
    for (const std::string algorithm : {"hboa", "ebna", "ecga", "dsmga", "comit"}) {
        const std::string config =
            "problem: {type: trap, length: 300}\nseed: 5\nstop: {generations: 2}\nalgorithm: {population: 2100, "
            "type: " +
            algorithm + '}';
        CHECK(fingerprint(*search(config, 1)) == fingerprint(*search(config, 2)));
    }
    const std::string large =
        "problem: {type: onemax, length: 1e5}\nseed: 5\nalgorithm: {type: umda, population: 200}\nstop: {generations: "
        "3}";
    CHECK(fingerprint(*search(large, 1)) == fingerprint(*search(large, 3)));
}

TEST_CASE("a run that is saved and loaded between steps ends as the unbroken one does", "[gate]") {
    for (const std::string& pairing : pairings()) {
        const std::string config = text(pairing, "\nseed: 2\nstop: {generations: 16, evaluations: 3e4, target: none}");
        std::unique_ptr<Run> run = prepare(config);
        while (run->step()) {
            if (run->generations() % 3 == 2) continue;
            const std::vector<std::byte> saved = instances::save([&](Archive& keep) { run->state(keep); });
            run = prepare(config);
            instances::load(saved, [&](Archive& keep) { run->state(keep); });
        }
        CAPTURE(config);
        CHECK(fingerprint(*run) == fingerprint(*search(config)));
    }
}

TEST_CASE("saved state that is cut short, or of another algorithm, is refused", "[gate]") {
    const auto run = prepare("problem: probe\nalgorithm: umda");
    run->step();
    const std::vector<std::byte> saved = instances::save([&](Archive& keep) { run->state(keep); });
    const auto load = [](const std::string& algorithm, std::span<const std::byte> bytes) {
        instances::load(bytes, [&](Archive& keep) { prepare("problem: probe\nalgorithm: " + algorithm)->state(keep); });
    };
    for (std::size_t size = 0; size < saved.size(); size += 97)
        CHECK_THROWS(load("umda", std::span(saved).first(size)));
    CHECK_THROWS_WITH(load("sga", saved), CONTAINS(R"(is of "truncation" where "tournament" should be)"));
}
