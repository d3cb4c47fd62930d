#pragma once

#include "common/counting/kernels.hpp"
#include "synthetic.hpp"

namespace plasmid {

struct OneMax : Synthetic {
    static constexpr About about{
        .name = "onemax", .summary = "Maximise the number of ones", .spaces = spaces::bits, .thread_safe = true};

    Task define() {
        scramble.build(length);
        return {Space::bits(length), Goal::maximize, length, text(length, " bits")};
    }

    void evaluate(Rows rows) const { kernels::score_differences(rows, scramble.mask().words().data()); }

    Sets structure() const {
        Sets sets;
        add_blocks(sets, 1);
        return sets;
    }

    struct Flips {
        const Scramble& scramble;
        double ones = 0;

        void load(Bits genome) {
            ones = 0;
            for (Index word = 0; word < genome.words().size(); ++word)
                ones += std::popcount(genome.words()[word] ^ scramble.mask().words()[word]);
        }
        double score(Bits genome, Move flip) const { return ones + 1 - 2.0 * scramble.unmasked(genome, flip.first); }
        double commit(Bits genome, Move flip) { return ones = score(genome, flip); }
    };

    Flips cursor() const { return {scramble}; }
};

}  // namespace plasmid
