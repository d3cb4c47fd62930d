#pragma once

#include "common/partition.hpp"
#include "positional_crossover.hpp"

namespace plasmid {

class BlockCrossover : public LearnsGroups {
public:
    static constexpr About about{"block", "Exchange each group of linked genes as a whole, with a chance of a half",
                                 positional_spaces};

    void parameters(auto& declare) { declare(linkage_, "linkage", "What finds the groups").by_default("declared"); }

    void cross(MutableGenome a, MutableGenome b, Random& random) const {
        for (Index first = 0; first < masks_.size(); first += word_bits) {
            const Word drawn = random.word() & last_word_mask(std::min(word_bits, masks_.size() - first));
            Bits(&drawn, word_bits).for_each_one([&](Index bit) { masks_.exchange(first + bit, a, b); });
        }
    }
};

}  // namespace plasmid
