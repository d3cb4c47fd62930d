#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <optional>
#include <plasmid/space.hpp>
#include <span>

namespace plasmid {

/// A genome of packed bits.
class Bits {
public:
    static constexpr std::uint32_t space = spaces::bits;

    Bits(const Word* words, Index length) : words_(words), length_(length) {}

    Index size() const { return length_; }
    bool operator[](std::size_t gene) const { return ((words_[gene / word_bits] >> (gene % word_bits)) & 1U) != 0; }
    /// Gene i is bit i % 64 of word i / 64. The bits after the last gene are zero.
    std::span<const Word> words() const { return {words_, words_for(length_)}; }

    Index count() const {
        Index ones = 0;
        for (const Word word : words()) ones += static_cast<Index>(std::popcount(word));
        return ones;
    }

    /// Calls visit(gene) for each gene that is 1, in order.
    template <class Visit>
    void for_each_one(const Visit& visit) const {
        Index first = 0;
        for (Word word : words()) {
            for (; word != 0; word &= word - 1) visit(first + static_cast<Index>(std::countr_zero(word)));
            first += word_bits;
        }
    }

private:
    const Word* words_;
    Index length_;
};

template <class Gene, std::uint32_t Type>
struct Genes : std::span<const Gene> {
    static constexpr std::uint32_t space = Type;
    using std::span<const Gene>::span;
};

using Integers = Genes<Index, spaces::integers>;
using Permutation = Genes<Index, spaces::permutation>;
using Reals = Genes<double, spaces::reals>;

/// One small change to a genome. See abi/incremental.h.
using Move = plasmid_move;

inline Move assign_move(Index gene, Index value) { return {PLASMID_ASSIGN, gene, value}; }
inline Move shift_move(Index gene, double amount) {
    constexpr double most = std::numeric_limits<float>::max();
    return {PLASMID_SHIFT, gene, std::bit_cast<Index>(static_cast<float>(std::clamp(amount, -most, most)))};
}

/// A genome of any space, which someone else owns. It converts to the view of its own space.
class Genome {
public:
    static constexpr std::uint32_t space = spaces::any;

    Genome(SpaceView shape, const void* data) : shape_(shape), data_(data) {}

    SpaceView shape() const { return shape_; }
    Index size() const { return shape_.length(); }
    const void* data() const { return data_; }
    Bits bits() const { return {static_cast<const Word*>(data_), size()}; }
    Integers integers() const { return {static_cast<const Index*>(data_), size()}; }
    Reals reals() const { return {static_cast<const double*>(data_), size()}; }
    // NOLINTBEGIN(google-explicit-constructor): a function names the view that it wants, and gets it.
    operator Bits() const { return bits(); }
    operator Integers() const { return integers(); }
    operator Permutation() const { return {static_cast<const Index*>(data_), size()}; }
    operator Reals() const { return reals(); }
    // NOLINTEND(google-explicit-constructor)

    /// A gene of any space but reals.
    Index operator[](Index gene) const {
        return shape_.is(spaces::bits) ? static_cast<Index>(bits()[gene]) : integers()[gene];
    }
    bool operator==(const Genome& other) const { return std::memcmp(data_, other.data_, shape_.row_bytes()) == 0; }

private:
    SpaceView shape_;
    const void* data_;
};

namespace detail {

/// The right size of a step is not known, so steps are of every scale, down to a billionth of the gene's range.
inline std::optional<Move> random_shift(Genome genome, Index gene, Random& random) {
    const SpaceView space = genome.shape();
    const double range = space.upper(gene) - space.lower(gene);
    const double now = genome.reals()[gene];
    if (range == 0) return std::nullopt;
    const double share = random.uniform();
    if (space.choice(gene)) {
        const double other = space.lower(gene) + std::floor(share * range);
        return shift_move(gene, other >= now ? other + 1 - now : other - now);
    }
    const double size =
        space.whole(gene) ? std::floor(portable::pow(range + 1, share)) : range * portable::pow(1e-9, share * share);
    const bool up = now == space.lower(gene) || (now != space.upper(gene) && random.chance(0.5));
    return shift_move(gene, up ? size : -size);
}

}  // namespace detail

/// A random move at a gene, or none if the gene has only one value.
inline std::optional<Move> random_move(Genome genome, Index gene, Random& random) {
    if (genome.shape().is(spaces::reals)) return detail::random_shift(genome, gene, random);
    const Index cardinality = genome.shape().cardinality(gene);
    if (cardinality < 2) return std::nullopt;
    if (genome.shape().is(spaces::bits)) return assign_move(gene, 1 - genome[gene]);
    if (genome.shape().is(spaces::integers)) return assign_move(gene, random.other_than(genome[gene], cardinality));
    const Index other = random.other_than(gene, cardinality);
    const Index type = PLASMID_SWAP + random.below(3);
    return type == PLASMID_INSERT ? Move{type, gene, other} : Move{type, std::min(gene, other), std::max(gene, other)};
}

/// A genome that may be changed. Like a span, it refers to its genes: copying it copies none.
class MutableGenome : public Genome {
public:
    MutableGenome(SpaceView shape, void* data) : Genome(shape, data), genes_(data) {}

    /// For bits. Keep the bits after the last gene zero.
    std::span<Word> words() const { return {static_cast<Word*>(genes_), words_for(size())}; }
    /// For integers and permutations.
    std::span<Index> items() const { return {static_cast<Index*>(genes_), size()}; }
    /// For reals.
    std::span<double> numbers() const { return {static_cast<double*>(genes_), size()}; }

    void flip(Index gene) const { words()[gene / word_bits] ^= Word{1} << (gene % word_bits); }

    /// Sets a gene of any space but reals.
    void set(Index gene, Index value) const {
        if (shape().is(spaces::bits)) {
            Word& word = words()[gene / word_bits];
            word = (word & ~(Word{1} << (gene % word_bits))) | (Word{value} << (gene % word_bits));
        } else {
            items()[gene] = value;
        }
    }

    void copy(Genome source) const { std::memmove(genes_, source.data(), shape().row_bytes()); }
    void clear() const { std::memset(genes_, 0, shape().row_bytes()); }

    void apply(Move move) const {
        if (move.type == PLASMID_ASSIGN) return set(move.first, move.second);
        if (move.type == PLASMID_SHIFT) {
            double& number = numbers()[move.first];
            number = shape().nearest(move.first, number + std::bit_cast<float>(move.second));
            return;
        }
        Index* first = &items()[move.first];
        Index* second = &items()[move.second];
        if (move.type == PLASMID_SWAP) {
            std::swap(*first, *second);
        } else if (move.type == PLASMID_REVERSE) {
            std::reverse(first, second + 1);
        } else if (first < second) {
            std::rotate(first, first + 1, second + 1);
        } else {
            std::rotate(second, first, first + 1);
        }
    }

    /// Draws one gene of any space but permutations uniformly.
    void randomize(Index gene, Random& random) const {
        const SpaceView in = shape();
        if (!in.is(spaces::reals)) return set(gene, random.below(in.cardinality(gene)));
        const double slack = in.whole(gene) ? 0.5 : 0;
        const double share = random.uniform();
        numbers()[gene] = in.nearest(gene, (in.lower(gene) - slack) * (1 - share) + (in.upper(gene) + slack) * share);
    }

    /// Draws uniformly from the space.
    void randomize(Random& random) const {
        if (shape().is(spaces::bits)) {
            for (Word& word : words()) word = random.word();
            words().back() &= last_word_mask(size());
        } else if (shape().is(spaces::permutation)) {
            for (Index gene = 0; gene < size(); ++gene) items()[gene] = gene;
            random.shuffle(items());
        } else {
            for (Index gene = 0; gene < size(); ++gene) randomize(gene, random);
        }
    }

private:
    void* genes_;
};

}  // namespace plasmid
