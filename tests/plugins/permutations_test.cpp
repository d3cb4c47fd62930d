#include <set>

#include "support/learning.hpp"

using namespace test;

namespace {

using Texts = std::set<std::string>;

std::string items(Index length) { return "{type: ramp, space: permutation, " + genes(length, 0).substr(13); }

/// All first children that two parents can have.
Texts children(const std::string& crossover, const std::string& a, const std::string& b) {
    Bench bench(items(static_cast<Index>(a.size() + 1) / 2));
    const auto cross = bench.make<Crossover>(crossover);
    Random random(1);
    Texts found;
    for (int trial = 0; trial < 1000; ++trial) {
        const Population pair = bench.rows({a, b});
        cross.cross(pair, random);
        found.insert(genome_text(pair[0]));
    }
    return found;
}

}  // namespace

TEST_CASE("the crossovers of orders give the children of the textbook", "[permutations]") {
    // Michalewicz's example, counted from 0, with the segment 3 4 5 6 kept.
    const std::string a = "0 1 2 3 4 5 6 7 8";
    const std::string b = "3 4 1 0 7 6 5 8 2";
    CHECK(children("order", a, b).contains("1 0 7 3 4 5 6 8 2"));
    CHECK(children("partially-mapped", a, b).contains("0 7 1 3 4 5 6 8 2"));
    CHECK_FALSE(children("order", a, b).contains("0 7 1 3 4 5 6 8 2"));
    // From 0, the edge to 1 is common; the rest follows by common edges and by the fewest edges left.
    CHECK(children("edge", "0 1 2 3 4 5", "0 1 3 2 5 4") == Texts{"0 1 2 3 4 5", "0 1 3 2 5 4"});
}

TEST_CASE("each mutation of an order makes its own moves, evenly", "[permutations]") {
    Bench bench(items(4));
    const auto mutants = [&](const std::string& mutation) {
        Population rows = repeated(bench, {{"0 1 2 3", 6000}});
        Random random(1);
        bench.make<Mutation>("{count: 1, type: " + mutation + '}').mutate(rows, random);
        return rows;
    };
    CHECK(drawn_from(mutants("swap"),
                     {{"1 0 2 3", 1}, {"0 2 1 3", 1}, {"0 1 3 2", 1}, {"2 1 0 3", 1}, {"0 3 2 1", 1}, {"3 1 2 0", 1}}));
    CHECK(drawn_from(mutants("inversion"),
                     {{"1 0 2 3", 1}, {"0 2 1 3", 1}, {"0 1 3 2", 1}, {"2 1 0 3", 1}, {"0 3 2 1", 1}, {"3 2 1 0", 1}}));
    CHECK(drawn_from(mutants("insert"), {{"1 0 2 3", 2},
                                         {"0 2 1 3", 2},
                                         {"0 1 3 2", 2},
                                         {"1 2 0 3", 1},
                                         {"1 2 3 0", 1},
                                         {"0 2 3 1", 1},
                                         {"2 0 1 3", 1},
                                         {"0 3 1 2", 1},
                                         {"3 0 1 2", 1}}));
}

TEST_CASE("the histograms sample as their counts say", "[permutations]") {
    Bench three(items(3));
    // Three of four go round one way, and a bias of 0.5 adds 1 to each count: 4 to 2.
    const Population edges = sampled(three.make<Model>("{type: edge-histogram, symmetric: false, cuts: 1, bias: 0.5}"),
                                     repeated(three, {{"0 1 2", 3}, {"0 2 1", 1}}), 12'000);
    auto tours = tally(edges);
    CHECK(plausible(tours["0 1 2"] + tours["1 2 0"] + tours["2 0 1"], 12'000, 2.0 / 3));
    CHECK(drawn_from(sampled(three.make<Model>("{type: node-histogram, cuts: 1, bias: 0}"),
                             repeated(three, {{"0 1 2", 3}, {"0 2 1", 1}}), 12'000),
                     {{"0 1 2", 3}, {"0 2 1", 1}}));
    CHECK(learned(three.make<Model>("edge-histogram"), three.rows({"0 1 2"}))["histogram"][0] ==
          Json::parse("[[1, 1], [2, 1]]"));
}

TEST_CASE("COIN rewards the neighbours of the best and punishes those of the worst", "[permutations]") {
    Bench bench(items(3));
    const Population pool = bench.rows({"0 1 2", "0 2 1"});
    pool.set_rank(0, 1, 1);
    const auto model = bench.make<Model>("{type: coincidence, step: 0.2, margin: 0}");
    const std::vector<Index> best{0};
    const Population offspring(bench.space(), 12'000);
    Random random(1);
    model.learn(Parents(pool, best), random);
    model.sample(Parents(pool, best), offspring, random);
    CHECK(drawn_from(offspring, {{"0 1 2", 7}, {"1 2 0", 7}, {"2 0 1", 7}, {"0 2 1", 3}, {"1 0 2", 3}, {"2 1 0", 3}}));
}

TEST_CASE("on a long order, COIN draws each next item by its odds among those that are left", "[permutations]") {
    constexpr Index length = 200;
    Bench bench(items(length));
    const Population parent(bench.space(), 1);
    std::ranges::copy(everyone(length), parent[0].items().begin());
    const auto model = bench.make<Model>("{type: coincidence, step: 0.25}");
    const Population offspring = sampled(model, parent, 100);
    // The one parent leaves its own successor 0.25 ahead of the 1 / 199 that each other item has.
    const double successor = 1 + 0.25 * (length - 1);
    double expected = 0;
    double found = 0;
    for (Index row = 0; row < offspring.size(); ++row) {
        const Integers order = offspring[row].integers();
        std::set<Index> left(order.begin(), order.end());
        REQUIRE(left.size() == length);
        for (Index place = 0; place < length / 2; ++place) {
            left.erase(order[place]);
            const Index next = (order[place] + 1) % length;
            if (left.contains(next)) expected += successor / (successor + static_cast<double>(left.size()) - 1);
            found += order[place + 1] == next ? 1 : 0;
        }
    }
    CHECK(plausible(found, 10'000, expected / 10'000));
}

TEST_CASE("the algorithms for orders find what brute force finds on the example files", "[permutations]") {
    for (const auto& [type, file] : {std::pair("tsp", "towns.tsp"), std::pair("flowshop", "workshop.txt")}) {
        const std::string start = text("problem: {type: ", type, ", file: ", source("configs/examples/data").string(),
                                       '/', file, "}\nseed: 1\n");
        const double optimum = best_value(*search(start + "algorithm: exhaustive\nstop: {evaluations: 1e7}"));
        for (const char* algorithm : {"ehbsa", "nhbsa", "coin", "sga", "tabu", "annealing", "auto"}) {
            CAPTURE(type, algorithm);
            CHECK(best_value(*search(text(start, "algorithm: ", algorithm,
                                          "\nstop: {evaluations: 5e4, target: ", optimum, '}'))) == optimum);
        }
    }
}
