#include "check/fixture.hpp"
#include "support/bench.hpp"

using namespace test;

namespace {

Names bundled(const std::string& kind) {
    Names names = registry().names(kind);
    std::erase_if(names,
                  [&](const std::string& name) { return registry().find(kind, name)->file == fixture("sample"); });
    return names;
}

/// Each model, and each again with every linkage, crossover and mutation that it can hold.
Names models() {
    Names all;
    for (const std::string& model : bundled("model"))
        all.push_back(model == "compact" ? "{type: compact, population: 9}" : model);
    for (const std::string& linkage : bundled("linkage")) {
        all.push_back("{type: marginal-product, linkage: " + linkage + '}');
        all.push_back("{type: genetic, crossover: {type: block, linkage: " + linkage + "}}");
    }
    for (const std::string& crossover : bundled("crossover")) {
        for (const std::string& mutation : bundled("mutation"))
            all.push_back(text("{type: genetic, crossover: ", crossover, ", mutation: ", mutation, '}'));
    }
    for (const char* score : {"k2", "bde", "bic", "pc"}) {
        for (const char* local : {"table, moves: [add, remove, reverse]", "tree", "graph"})
            all.push_back(text("{type: bayesian-network, score: ", score, ", local: ", local, '}'));
    }
    return all;
}

}  // namespace

TEST_CASE("every selection, model, linkage and replacement that the declarations allow run together", "[mixing]") {
    const auto [problem, least] = GENERATE(
        std::pair(std::string("{type: trap, length: 12, k: 3}"), 30),
        std::pair(
            "{type: graph-coloring, colors: 3, file: " + source("configs/examples/data/queens.col").string() + '}', 30),
        std::pair(std::string("{type: ramp, space: permutation, sizes: [0, 0, 0, 0, 0]}"), 13),
        std::pair(std::string("{type: sphere, length: 3}"), 6));
    Bench bench(problem);
    Random random(1);
    int fitting = 0;
    for (const std::string& model : models()) {
        if (guard(nullptr, [&] { bench.make<Model>(model); }) == PLASMID_BAD_INPUT) continue;
        ++fitting;
        for (const std::string& selection : bundled("selection")) {
            for (const std::string& replacement : bundled("replacement")) {
                const std::string recipe = text("{type: generational, population: 9, selection: ", selection,
                                                ", model: ", model, ", replacement: ", replacement, '}');
                const auto algorithm = bench.make<Algorithm>(recipe);
                const std::uint64_t before = bench.gate().evaluations();
                for (int step = 0; step < 3; ++step) algorithm.step(random);
                std::string faults;
                for (Index row = 0; row < 9; ++row) faults += fault_in_genome(algorithm.members()[row]);
                CAPTURE(recipe, faults);
                CHECK((faults.empty() && bench.gate().evaluations() == before + 27));
            }
        }
    }
    CHECK(fitting >= least);
}

TEST_CASE("with their defaults, the model builders solve scattered traps", "[mixing]") {
    const std::string algorithm = GENERATE("ecga", "boa", "hboa", "ebna", "fda", "lfda", "bism", "dsmga", "mimic",
                                           "comit", "bmda", "{type: ebna, score: k2}", "{type: ebna, score: pc}",
                                           "{type: ecga, linkage: simultaneity}", "{type: ecga, linkage: tree}");
    CAPTURE(algorithm);
    CHECK(best_value(*search(
              "problem: {type: trap, length: 45, k: 3, shuffle: 1}\nseed: 1\nstop: {evaluations: 2e5}\nalgorithm: " +
              algorithm)) == 45);
    if (algorithm == "fda") return;
    CHECK(best_value(*search("problem: {type: ramp, sizes: [6, 6, 6, 6, 6, 6]}\nseed: 1\nstop: {evaluations: 1e5, "
                             "target: 0}\nalgorithm: " +
                             algorithm)) == 0);
}

TEST_CASE("hBOA and BISM solve hierarchies", "[mixing]") {
    for (const char* config : {"{type: hiff, length: 32, shuffle: 1}\nalgorithm: hboa",
                               "{type: hiff, length: 32, shuffle: 1}\nalgorithm: bism",
                               "{type: htrap2, length: 27, shuffle: 1}\nalgorithm: hboa"})
        CHECK(search(text("seed: 1\nstop: {evaluations: 2e5}\nproblem: ", config))->stopped() == StopReason::target);
}
