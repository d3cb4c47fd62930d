#include <rapidcheck.h>

#include <set>

#include "support/learning.hpp"

using namespace test;

namespace {

using Groups = std::set<std::set<Index>>;
using Matrix = std::vector<std::vector<double>>;

Groups groups_of(const Linkage& linkage, PopulationView rows) {
    Random random(1);
    const Sets sets = linkage.group(Parents(rows, everyone(rows.size())), random);
    Groups groups;
    for (Index set = 0; set < sets.size(); ++set) groups.emplace(sets[set].begin(), sets[set].end());
    return groups;
}

Json shown_for(Bench& bench, const std::string& linkage, PopulationView rows) {
    const auto learner = bench.make<Linkage>(linkage);
    groups_of(learner, rows);
    return Json::parse(learner.show("json"));
}

/// Gene i belongs to block i % blocks, and mostly has that block's value.
Population in_blocks(SpaceView space, Index blocks, Index count, double noise, Random& random) {
    Population rows(space, count);
    rows.randomize(random);
    for (Index row = 0; row < count; ++row) {
        for (Index gene = blocks; gene < space.length(); ++gene) {
            if (!random.chance(noise)) rows[row].set(gene, rows[row][gene % blocks]);
        }
    }
    return rows;
}

/// Whether a block meets the condition of PAR, straight from its definition.
bool passes(const Matrix& matrix, const std::set<Index>& block, double alpha) {
    double highest = 0;
    double lowest = 1e300;
    double outside = 0;
    for (const Index a : block) {
        for (Index b = 0; b < matrix.size(); ++b) {
            if (!block.contains(b)) {
                outside = std::max(outside, matrix[a][b]);
            } else if (a != b) {
                highest = std::max(highest, matrix[a][b]);
                lowest = std::min(lowest, matrix[a][b]);
            }
        }
    }
    return block.size() == 1 || highest - lowest < alpha * (highest - outside);
}

}  // namespace

TEST_CASE("the matrices and the description length are those worked out by hand", "[linkage]") {
    Bench bench(GENERATE(genes(2, 2), std::string("{type: ramp, sizes: [2, 2]}")));
    const Population alike = bench.rows({"0 0", "0 0", "1 1", "1 1"});
    const Population apart = bench.rows({"0 0", "0 1", "1 0", "1 1"});
    CHECK(shown_for(bench, "simultaneity", alike)["matrix"] == Json::parse("[[0, 4], [4, 0]]"));
    CHECK(shown_for(bench, "simultaneity", apart)["matrix"][0][1] == 2);
    CHECK(shown_for(bench, "{type: simultaneity, matrix: chi-square}", alike)["matrix"][0][1] == 4);
    CHECK(shown_for(bench, "{type: simultaneity, matrix: chi-square}", apart)["matrix"][0][1] == 0);
    CHECK(shown_for(bench, "dsm", alike)["matrix"][0][1].get<double>() == Approx(4 * std::log(2)));

    CHECK(shown_for(bench, "mdl", alike)["description_length"].get<double>() == Approx(3 * std::log2(5) + 4));
    CHECK(shown_for(bench, "mdl", apart)["description_length"].get<double>() == Approx(2 * std::log2(5) + 8));
}

TEST_CASE("each linkage learner recovers planted blocks", "[linkage]") {
    const Index values = GENERATE(2U, 3U);
    const Index size = values == 2 ? 5 : 3;
    Bench bench(genes(20 * size, values));
    Random random(GENERATE(1U, 2U, 3U));
    const Population rows = in_blocks(bench.space(), 20, 400, 0, random);
    Groups planted;
    for (Index block = 0; block < 20; ++block) {
        std::set<Index> group;
        for (Index i = 0; i < size; ++i) group.insert(block + 20 * i);
        planted.insert(group);
    }
    for (const char* linkage : {"mdl", "simultaneity", "{type: simultaneity, matrix: chi-square}", "dsm"}) {
        CAPTURE(linkage);
        CHECK(groups_of(bench.make<Linkage>(linkage), rows) == planted);
    }
    // Inseparable genes make the blocks the leaves of the tree. With noise, it goes down to single genes.
    const Groups tree = groups_of(bench.make<Linkage>("tree"), rows);
    CHECK((std::ranges::includes(tree, planted) && tree.size() == 2 * 20 - 2));
    const Groups deep = groups_of(bench.make<Linkage>("tree"), in_blocks(bench.space(), 20, 400, 0.2, random));
    CHECK((std::ranges::includes(deep, planted) && deep.size() == 2 * 20 * size - 2));
}

TEST_CASE("the PAR partition has the largest blocks that meet its condition", "[linkage]") {
    Bench bench(genes(7, 2));
    CHECK(rc::check([&](std::uint64_t seed) {
        Random random(seed);
        const Population rows =
            in_blocks(bench.space(), 1 + random.below(4), 5 + random.below(200), random.uniform(), random);
        const Matrix matrix = shown_for(bench, "simultaneity", rows)["matrix"];
        std::vector<std::set<Index>> largest(7);
        for (Word subset = 1; subset < 127; ++subset) {
            std::set<Index> block;
            Bits(&subset, 7).for_each_one([&](Index gene) { block.insert(gene); });
            if (!passes(matrix, block, 0.75)) continue;
            for (const Index gene : block) largest[gene] = block.size() > largest[gene].size() ? block : largest[gene];
        }
        RC_ASSERT(groups_of(bench.make<Linkage>("simultaneity"), rows) == Groups(largest.begin(), largest.end()));
    }));
}

TEST_CASE("counts are right across the edges of words and of the counters", "[linkage]") {
    const auto [length, count] = GENERATE(std::pair(3U, 4100U), std::pair(129U, 65U), std::pair(450U, 7U));
    Bench bench(genes(length, 2));
    Random random(1);
    const Population rows = in_blocks(bench.space(), 2, count, 0.5, random);
    for (Index row = 0; row < count; ++row) rows[row].set(1, 1);
    const Json matrix = shown_for(bench, "simultaneity", rows)["matrix"];
    for (Index gene = 0; gene + 1 < length; ++gene) {
        std::array<double, 4> joint{};
        for (Index row = 0; row < count; ++row) ++joint.at(2 * rows[row][gene] + rows[row][length - 1]);
        CHECK(matrix[gene][length - 1] == joint[0] * joint[3] + joint[1] * joint[2]);
    }
}

TEST_CASE("groups stay whole in block crossover and in the marginal product", "[linkage]") {
    Bench bench(genes(4, 2));
    const Population rows = bench.rows({"0 0 0 0", "1 1 1 1"});
    const std::string linkage = "linkage: {type: declared, groups: [[0, 2], [1, 3]]}";
    for (const std::string& model :
         {"{type: marginal-product, " + linkage + '}',
          "{type: genetic, mutation: none, crossover_rate: 1, crossover: {type: block, " + linkage + "}}"})
        CHECK(drawn_from(sampled(bench.make<Model>(model), rows, 4000),
                         {{"0 0 0 0", 1}, {"0 1 0 1", 1}, {"1 0 1 0", 1}, {"1 1 1 1", 1}}));
}
