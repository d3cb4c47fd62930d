#pragma once

#include <plasmid/plasmid.hpp>

/// The moves that suit a space, for when the problem suggests none.
namespace plasmid {

/// Appends the moves at a gene: the problem's, or else all of them, or a sample if they are very many.
inline void add_moves(Cursor& cursor, Index gene, Random& random, std::vector<Move>& moves) {
    constexpr Index most = 1024;
    constexpr Index shifts = 8;
    const Genome genome = cursor.genome();
    const Index cardinality = genome.shape().cardinality(gene);
    if (const auto suggested = cursor.suggest(gene)) {
        moves.insert(moves.end(), suggested->begin(), suggested->end());
    } else if (genome.shape().is(spaces::bits)) {
        moves.emplace_back() = assign_move(gene, 1 - genome[gene]);
    } else if (const bool real = genome.shape().is(spaces::reals); real || cardinality > most) {
        for (Index i = 0; i < (real ? shifts : most); ++i) {
            if (const auto move = random_move(genome, gene, random)) moves.push_back(*move);
        }
    } else if (genome.shape().is(spaces::integers)) {
        const Index present = genome[gene];
        const std::size_t first = moves.size();
        moves.resize(first + cardinality - 1);
        for (Index i = 0; i + 1 < cardinality; ++i)
            moves[first + i] = assign_move(gene, i + static_cast<Index>(i >= present));
    } else {
        // Between near positions the three types coincide.
        for (Index other = 0; other < cardinality; ++other) {
            if (other > gene) moves.push_back({PLASMID_SWAP, gene, other});
            if (other > gene + 2) moves.push_back({PLASMID_REVERSE, gene, other});
            if (other > gene + 1 || other + 1 < gene) moves.push_back({PLASMID_INSERT, gene, other});
        }
    }
}

}  // namespace plasmid
