#pragma once

#include <plasmid/genome.hpp>
#include <plasmid/sets.hpp>

#include "common/exchange.hpp"

namespace plasmid {

/// Sets of genes, prepared for moving them between genomes. Bits move a word at a time.
class Masks {
public:
    Masks() = default;
    Masks(SpaceView space, const Sets& sets) {
        if (space.is(spaces::bits)) places_.resize(words_for(space.length()));
        for (Index set = 0; set < sets.size(); ++set) {
            for (const Index gene : sets[set]) add(space, gene);
            starts_.push_back(pieces_.size());
        }
    }

    Index size() const { return static_cast<Index>(starts_.size() - 1); }

    void copy(Index set, MutableGenome target, Genome source) const {
        for (const Piece& piece : pieces(set)) {
            const Word own = word_at(target, piece);
            put(target, piece, own ^ ((own ^ word_at(source, piece)) & piece.mask));
        }
    }

    void exchange(Index set, MutableGenome a, MutableGenome b) const {
        for (const Piece& piece : pieces(set)) {
            Word left = word_at(a, piece);
            Word right = word_at(b, piece);
            exchange_masked(left, right, piece.mask);
            put(a, piece, left);
            put(b, piece, right);
        }
    }

    bool differ(Index set, Genome a, Genome b) const {
        return std::ranges::any_of(pieces(set), [&](const Piece& piece) {
            return ((word_at(a, piece) ^ word_at(b, piece)) & piece.mask) != 0;
        });
    }

private:
    /// Some bits of one word of a row. A gene of any space is such a piece.
    struct Piece {
        Word mask;
        std::size_t word;
    };

    void add(SpaceView space, Index gene) {
        if (space.is(spaces::reals)) return pieces_.push_back({~Word{0}, gene});
        if (!space.is(spaces::bits)) {
            std::array<Index, 2> halves{};
            halves[gene % 2] = ~Index{0};
            return pieces_.push_back({std::bit_cast<Word>(halves), gene / 2});
        }
        std::size_t& place = places_[gene / word_bits];
        if (place <= starts_.back()) {
            pieces_.push_back({0, gene / word_bits});
            place = pieces_.size();
        }
        pieces_[place - 1].mask |= Word{1} << (gene % word_bits);
    }

    std::span<const Piece> pieces(Index set) const {
        return {pieces_.data() + starts_[set], starts_[set + 1] - starts_[set]};
    }

    static Word word_at(Genome genome, const Piece& piece) {
        Word word = 0;
        std::memcpy(&word, static_cast<const Word*>(genome.data()) + piece.word, sizeof word);
        return word;
    }
    static void put(MutableGenome genome, const Piece& piece, Word word) {
        std::memcpy(genome.words().data() + piece.word, &word, sizeof word);
    }

    std::vector<Piece> pieces_;
    std::vector<std::size_t> starts_{0};
    std::vector<std::size_t> places_;  ///< For each word, one beyond its latest piece.
};

}  // namespace plasmid
