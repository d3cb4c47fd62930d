#pragma once

#include <plasmid/genome.hpp>
#include <vector>

#include "common/ordering.hpp"

namespace plasmid {

/// Hides a function's layout: bit i of the function is gene `gene(i)` of the genome, flipped where the mask is 1.
class Scramble {
public:
    void parameters(auto& declare) {
        declare(seed_, "shuffle", "A seed that scatters the positions and flips a random mask of them");
    }

    void build(Index length) {
        set_to_range(genes_, length);
        mask_.assign(words_for(length), 0);
        if (!seed_) return;
        // Not position 0: a run with the same seed would then start from these very numbers.
        Random random(*seed_, ~std::uint64_t{0});
        random.shuffle(genes_);
        for (Word& word : mask_) word = random.word();
        mask_.back() &= last_word_mask(length);
    }

    Index gene(Index bit) const { return genes_[bit]; }
    std::span<const Index> genes() const { return genes_; }
    Bits mask() const { return {mask_.data(), static_cast<Index>(genes_.size())}; }
    /// A gene as the function sees it.
    Index unmasked(Bits genome, Index gene) const {
        return ((genome.words()[gene / word_bits] ^ mask_[gene / word_bits]) >> (gene % word_bits)) & 1U;
    }

    /// For each gene, the bit of the function that it is.
    std::vector<Index> bits_of_genes() const {
        std::vector<Index> bits(genes_.size());
        for (Index bit = 0; bit < genes_.size(); ++bit) bits[genes_[bit]] = bit;
        return bits;
    }

private:
    std::optional<std::uint64_t> seed_;
    std::vector<Index> genes_;
    std::vector<Word> mask_;
};

}  // namespace plasmid
