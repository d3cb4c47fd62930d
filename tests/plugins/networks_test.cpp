#include <rapidcheck.h>

#include <set>

#include "support/learning.hpp"

using namespace test;

namespace {

using ParentLists = std::vector<std::vector<Index>>;
using Links = std::set<std::pair<Index, Index>>;

Model network(Bench& bench, const std::string& settings) {
    return bench.make<Model>("{type: bayesian-network, " + settings + '}');
}

/// Without their directions.
Links links_of(const Json& shown) {
    Links links;
    const ParentLists parents = shown["parents"];
    for (Index gene = 0; gene < parents.size(); ++gene) {
        for (const Index parent : parents[gene]) links.insert(std::minmax(parent, gene));
    }
    return links;
}

/// Each gene mostly copies its source, which is an earlier gene, or is free if that is itself.
Population planted(SpaceView space, const std::vector<Index>& sources, Index count, Random& random) {
    Population rows(space, count);
    rows.randomize(random);
    for (Index row = 0; row < count; ++row) {
        for (Index gene = 0; gene < sources.size(); ++gene) {
            if (random.chance(0.7)) rows[row].set(gene, rows[row][sources[gene]] % space.cardinality(gene));
        }
    }
    return rows;
}

/// The textbook formulas, with BDe's prior at 1.
double textbook_score(const std::string& score, PopulationView rows, const ParentLists& parents) {
    double sum = 0;
    for (Index gene = 0; gene < parents.size(); ++gene) {
        const double values = rows.space().cardinality(gene);
        double settings = 1;
        for (const Index parent : parents[gene]) settings *= rows.space().cardinality(parent);
        std::map<std::string, std::map<Index, double>> table;
        for (Index row = 0; row < rows.size(); ++row) {
            std::string setting;
            for (const Index parent : parents[gene]) setting += text(rows[row][parent], ' ');
            ++table[setting][rows[row][gene]];
        }
        const double prior = score == "k2" ? 1 : 1 / (settings * values);
        for (const auto& [setting, counts] : table) {
            double total = 0;
            for (const auto& [value, count] : counts) total += count;
            for (const auto& [value, count] : counts)
                sum +=
                    score == "bic" ? count * std::log(count / total) : std::lgamma(prior + count) - std::lgamma(prior);
            if (score != "bic") sum += std::lgamma(prior * values) - std::lgamma(prior * values + total);
        }
        if (score == "bic") sum -= std::log(rows.size()) / 2 * settings * (values - 1);
    }
    return sum;
}

bool acyclic(const ParentLists& parents) {
    std::set<Index> placed;
    for (std::size_t round = 0; round < parents.size(); ++round) {
        for (Index gene = 0; gene < parents.size(); ++gene) {
            if (std::ranges::all_of(parents[gene], [&](Index parent) { return placed.contains(parent); }))
                placed.insert(gene);
        }
    }
    return placed.size() == parents.size();
}

}  // namespace

TEST_CASE("each score of a network is the one worked out by hand", "[networks]") {
    Bench bench(GENERATE(genes(2, 2), std::string("{type: ramp, sizes: [2, 2]}")));
    const Population rows = repeated(bench, {{"0 0", 4}, {"1 1", 4}});
    const auto score = [&](const std::string& settings) {
        return learned(network(bench, settings), rows)["score"].get<double>();
    };
    // Under K2, four zeros and four ones have the chance 4! 4! / 9!, and four of a kind 4! / 5!.
    CHECK(score("score: k2, max_parents: 0") == Approx(std::log(1.0 / 630 / 630)));
    CHECK(score("score: k2") == Approx(std::log(1.0 / 630 / 25)));
    CHECK(score("score: k2, penalty: 0.5") == Approx(std::log(1.0 / 630 / 25) - 1.5 * std::log(8)));
    CHECK(score("score: k2, local: graph") == Approx(std::log(1.0 / 630 / 25) - 1.5 * std::log(8)));
    CHECK(score("score: bde, prior: 4") == Approx(std::log(6.0 * 120 * 120 / 39'916'800 / 25)));
    CHECK(score("score: bic") == Approx(-8 * std::log(2) - 1.5 * std::log(8)));
    CHECK(score("score: bic, local: tree, penalty: 0.25") == Approx(-8 * std::log(2) - 0.75 * std::log(8)));
}

TEST_CASE("the search over tables ends at the textbook's score, where no edit of one link gains", "[networks]") {
    const std::string score = GENERATE("k2", "bde", "bic");
    CHECK(rc::check([&](std::uint64_t seed) {
        Random random(seed);
        Bench bench(random.chance(0.5) ? genes(5, 2) : "{type: ramp, sizes: [3, 2, 4, 3, 3]}");
        const Model model = network(bench, "moves: [add, remove, reverse], warm_start: true, score: " + score);
        learned(model, planted(bench.space(), {0, 0, 1, 1, 3}, 50, random));
        const Population rows = planted(bench.space(), {0, 1, random.below(3), random.below(4), random.below(5)},
                                        30 + random.below(50), random);
        const Json shown = learned(model, rows);
        const ParentLists found = shown["parents"];
        const double reached = textbook_score(score, rows, found);
        RC_ASSERT(acyclic(found) && std::abs(shown["score"].get<double>() - reached) < 1e-8);
        for (Index link = 0; link < 25; ++link) {
            ParentLists edited = found;
            const bool removed = std::erase(edited[link / 5], link % 5) > 0;
            if (!removed) edited[link / 5].push_back(link % 5);
            RC_ASSERT(!acyclic(edited) || textbook_score(score, rows, edited) < reached + 1e-5);
            edited[link % 5].push_back(link / 5);
            RC_ASSERT(!acyclic(edited) || textbook_score(score, rows, edited) < reached + 1e-5);
        }
    }));
}

TEST_CASE("each learner of a network recovers a planted structure", "[networks]") {
    Bench bench(genes(7, GENERATE(2U, 3U)));
    Random random(1);
    const Population chain = planted(bench.space(), {0, 0, 1, 2, 3, 4, 5}, 3000, random);
    const Json linked = learned(bench.make<Model>("dependency-chain"), chain);
    // It starts at the most certain gene, so it may have to jump once, from one end to the other part.
    CHECK(std::ranges::count_if(links_of(linked), [](const auto& link) { return link.second == link.first + 1; }) >= 5);
    const Population tree = planted(bench.space(), {0, 0, 0, 0, 3, 3, 5}, 3000, random);
    CHECK(links_of(learned(bench.make<Model>("dependency-tree"), tree)) ==
          Links{{0, 1}, {0, 2}, {0, 3}, {3, 4}, {3, 5}, {5, 6}});

    const Population forest = planted(bench.space(), {0, 0, 0, 3, 3, 4, 6}, 3000, random);
    for (const std::string model :
         {"dependency-forest, significance: 1e-4", "bayesian-network, moves: [add, remove, reverse], penalty: 1",
          "bayesian-network, score: bde, penalty: 0.5", "bayesian-network, score: k2, penalty: 0.5",
          "bayesian-network, score: pc, significance: 1e-4", "bayesian-network, local: tree, penalty: 1",
          "bayesian-network, local: graph, score: bde, penalty: 1"}) {
        CAPTURE(model);
        CHECK(links_of(learned(bench.make<Model>("{type: " + model + '}'), forest)) ==
              Links{{0, 1}, {0, 2}, {3, 4}, {4, 5}});
    }
}

TEST_CASE("the PC algorithm directs a collider, and a network shows itself as Graphviz", "[networks]") {
    Bench bench(genes(3, 2));
    const Model model = network(bench, "score: pc");
    const Population either = repeated(bench, {{"0 0 0", 50}, {"0 1 1", 50}, {"1 1 0", 50}, {"1 1 1", 50}});
    CHECK(learned(model, either)["parents"] == Json::parse("[[], [0, 2], []]"));
    CHECK(model.show("dot") == "digraph network {\n  0;\n  1;\n  0 -> 1;\n  2 -> 1;\n  2;\n}");
}

TEST_CASE("a decision graph merges the leaves that a tree pays for twice", "[networks]") {
    Bench bench(genes(3, 2));
    const Population rows = repeated(bench, {{"0 0 0", 400}, {"0 1 1", 100}, {"1 0 1", 100}, {"1 1 1", 25}});
    const double tree = learned(network(bench, "local: tree"), rows)["score"];
    CHECK(learned(network(bench, "local: graph"), rows)["score"].get<double>() >= Approx(tree + std::log(625) / 2));
}

TEST_CASE("each network samples the distribution that it can hold", "[networks]") {
    const bool on_bits = GENERATE(true, false);
    Bench bench(on_bits ? genes(3, 2) : "{type: ramp, sizes: [2, 4, 2]}");
    // A Markov chain, whose middle gene has a value that never occurs.
    const std::string one = on_bits ? " 1 " : " 3 ";
    const std::map<std::string, double> chain{{"0 0 0", 900},        {"0 0 1", 100},        {"1 0 0", 18},
                                              {"1 0 1", 2},          {'0' + one + '0', 30}, {'0' + one + '1', 120},
                                              {'1' + one + '0', 40}, {'1' + one + '1', 160}};
    for (const char* model :
         {"dependency-chain", "dependency-tree", "dependency-forest", "{type: factorization, groups: [[0, 1], [2, 1]]}",
          "{type: bayesian-network, score: pc}"}) {
        CAPTURE(model);
        CHECK(drawn_from(sampled(bench.make<Model>(model), repeated(bench, chain), 20'001), chain));
    }
    const std::map<std::string, double> tangled{
        {"0 0 0", 900}, {"1 0 1", 400}, {'0' + one + '1', 200}, {'1' + one + '0', 300}};
    for (const char* model : {"bayesian-network", "{type: bayesian-network, local: tree}",
                              "{type: bayesian-network, local: graph, score: k2}",
                              "{type: factorization, groups: [[0, 1, 2]]}", "marginal-product"}) {
        CAPTURE(model);
        CHECK(drawn_from(sampled(bench.make<Model>(model), repeated(bench, tangled), 20'001), tangled));
    }
}

TEST_CASE("smoothing adds to each count", "[networks]") {
    Bench bench("{type: ramp, sizes: [3]}");
    CHECK(drawn_from(sampled(network(bench, "smoothing: 1"), bench.rows({"2", "2", "0"}), 9000),
                     {{"0", 2}, {"1", 1}, {"2", 3}}));
}

TEST_CASE("a factorisation takes the group with the most overlap next, and conditions on its separator", "[networks]") {
    Bench bench(genes(7, 2));
    const Population rows(bench.space(), 50);
    Random random(1);
    rows.randomize(random);
    const Json shown =
        learned(bench.make<Model>("{type: factorization, groups: [[0, 1, 2], [4, 5], [2, 4], [1, 2, 3]]}"), rows);
    CHECK(shown["order"] == Json::parse("[0, 1, 2, 3, 4, 5, 6]"));
    CHECK(shown["parents"] == Json::parse("[[], [0], [0, 1], [1, 2], [2], [4], []]"));
}

TEST_CASE("a model that cannot work is refused before the run, with the reason", "[networks]") {
    CHECK_THAT(refusal("problem: {type: onemax, length: 1e7}\nalgorithm: dsmga"), CONTAINS("GB of memory"));
    CHECK_THAT(refusal("problem: {type: ramp, sizes: [2, 5000]}\nalgorithm: boa"), CONTAINS("gene 1 has 5000"));
    CHECK_THAT(refusal("problem: {type: trap, length: 5}\nalgorithm: fda\nblack_box: true"), CONTAINS("List them"));
    CHECK_THAT(refusal("problem: probe\nalgorithm: {type: ebna, model: {local: tree}}"), CONTAINS("local: table"));
}
