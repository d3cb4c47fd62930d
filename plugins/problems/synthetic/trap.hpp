#pragma once

#include "synthetic.hpp"

namespace plasmid {

struct Trap : Synthetic {
    static constexpr About about{
        .name = "trap",
        .summary = "Maximise a sum of deceptive blocks: k for all ones, otherwise k - 1 - ones",
        .thread_safe = true};

    Index k = 5;

    void parameters(auto& declare) {
        Synthetic::parameters(declare);
        declare(k, "k", "Bits in a block").between(1, max_length);
    }

    Task define() {
        if (length % k != 0) {
            throw BadInput(text("length must be a multiple of k, which is ", k, ", but is ", length, ". Try ",
                                (length / k + 1) * k, "."));
        }
        scramble.build(length);
        return {Space::bits(length), Goal::maximize, length, text(length / k, " blocks of ", k, " bits")};
    }

    Index reward(Index ones) const { return ones == k ? k : k - 1 - ones; }

    Index ones_from(Bits genome, Index first) const {
        Index ones = 0;
        for (const Index gene : scramble.genes().subspan(first, k)) ones += scramble.unmasked(genome, gene);
        return ones;
    }

    double evaluate(Bits genome) const {
        Index sum = 0;
        for (Index first = 0; first < length; first += k) sum += reward(ones_from(genome, first));
        return sum;
    }

    Sets structure() const {
        Sets sets;
        add_blocks(sets, k);
        return sets;
    }

    struct Flips {
        const Trap& trap;
        std::vector<Index> block_of;
        std::vector<Index> ones{};
        double value = 0;

        void load(Bits genome) {
            ones.clear();
            value = 0;
            for (Index first = 0; first < trap.length; first += trap.k)
                value += trap.reward(ones.emplace_back(trap.ones_from(genome, first)));
        }
        Index ones_after(Bits genome, Index gene) const {
            return ones[block_of[gene]] + 1 - 2 * trap.scramble.unmasked(genome, gene);
        }
        double score(Bits genome, Move flip) const {
            return value - trap.reward(ones[block_of[flip.first]]) + trap.reward(ones_after(genome, flip.first));
        }
        double commit(Bits genome, Move flip) {
            value = score(genome, flip);
            ones[block_of[flip.first]] = ones_after(genome, flip.first);
            return value;
        }
    };

    Flips cursor() const {
        std::vector<Index> block_of = scramble.bits_of_genes();
        for (Index& bit : block_of) bit /= k;
        return {*this, std::move(block_of)};
    }
};

}  // namespace plasmid
