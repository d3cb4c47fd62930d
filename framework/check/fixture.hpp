#pragma once

#include <plasmid/export.hpp>

namespace plasmid {

/// Why a genome is outside its space, or "".
inline std::string fault_in_genome(Genome genome) {
    const SpaceView space = genome.shape();
    const char* padding = "the padding after its last gene is not zero";
    if (space.is(spaces::bits))
        return (genome.bits().words().back() & ~last_word_mask(genome.size())) == 0 ? "" : padding;
    std::vector<bool> seen(genome.size());
    for (Index gene = 0; gene < genome.size(); ++gene) {
        if (space.is(spaces::reals)) {
            const double value = genome.reals()[gene];
            if (space.nearest(gene, value) == value) continue;
            return text("gene ", gene, " is ", value, ", but must be ", space.whole(gene) ? "whole and " : "", "from ",
                        space.lower(gene), " to ", space.upper(gene));
        }
        if (genome[gene] >= space.cardinality(gene))
            return text("gene ", gene, " is ", genome[gene], ", but must be below ", space.cardinality(gene));
        if (!space.is(spaces::permutation)) continue;
        if (seen[genome[gene]]) return text("it has the item ", genome[gene], " twice");
        seen[genome[gene]] = true;
    }
    const bool padded = !space.is(spaces::reals) && genome.size() % 2 == 1;
    return padded && static_cast<const Index*>(genome.data())[genome.size()] != 0 ? padding : "";
}

/// The problem on which components are tried. It is rugged, has negative values, and notes any genome outside its
/// space.
struct Fixture {
    static constexpr About about{.name = "fixture", .summary = "", .thread_safe = true};

    std::uint32_t type = spaces::bits;
    Index length = 0;
    std::string stray{};

    /// Two for each type of space: tiny, and of a length that is no multiple of anything.
    static std::vector<Fixture> all() {
        return {{spaces::bits, 3},        {spaces::bits, 71},        {spaces::integers, 2}, {spaces::integers, 13},
                {spaces::permutation, 3}, {spaces::permutation, 11}, {spaces::reals, 1},    {spaces::reals, 7}};
    }

    Task define() const {
        if (type == spaces::bits) return {Space::bits(length), Goal::minimize};
        if (type == spaces::permutation) return {Space::permutation(length), Goal::minimize};
        Space space = type == spaces::reals ? Space::reals(length, -3, 5) : Space::integers(length, 3);
        for (Index gene = 1; gene < space.cardinalities.size(); ++gene) space.cardinalities[gene] = 1 + (gene + 1) % 5;
        for (Index gene = 0; gene < space.lower.size(); ++gene)
            space.gene_types.push_back(gene == 2 ? PLASMID_GENE_WHOLE : PLASMID_GENE_REAL);
        return {space, Goal::minimize};
    }

    double value(Genome genome) const {
        const auto at = [&](Index gene) { return type == spaces::reals ? genome.reals()[gene] : genome[gene]; };
        double sum = 0;
        for (Index gene = 0; gene < length; ++gene)
            sum += std::abs(at(gene) * (gene % 3 + 1) - 2 * at((gene + 1) % length) - gene % 2) - 1;
        return sum;
    }

    double evaluate(Genome genome) {
        if (const std::string fault = fault_in_genome(genome); !fault.empty()) stray = fault;
        return value(genome);
    }

    Sets structure() const {
        Sets sets;
        for (Index gene = 0; gene < length && length > 1; ++gene) sets.add({gene, (gene + 1) % length});
        return sets;
    }
};

}  // namespace plasmid
