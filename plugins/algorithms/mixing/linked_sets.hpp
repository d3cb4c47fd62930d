#pragma once

#include "common/mixer.hpp"

namespace plasmid {

/// Sets of linked genes, ready for mixing.
class LinkedSets {
public:
    void learn(const Linkage& linkage, PopulationView ranked, Random& random) {
        std::vector<Index> everyone;
        set_to_range(everyone, ranked.size());
        sets_ = linkage.group(Parents(ranked, everyone), random);
        masks_ = {};
    }

    const Sets& sets() const { return sets_; }

    const Masks& masks(SpaceView space) {
        if (masks_.size() != sets_.size()) masks_ = Masks(space, sets_);
        return masks_;
    }

    /// From the smallest set to the largest, and otherwise at random. Valid until the next call.
    std::span<const Index> smallest_first(Index least_size, Random& random) {
        std::vector<Index> ends(2);
        for (Index set = 0; set < sets_.size(); ++set) {
            ends.resize(std::max(ends.size(), sets_[set].size() + 2));
            ++ends[sets_[set].size() + 1];
        }
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        const Index skipped = ends[std::min<std::size_t>(least_size, ends.size() - 1)];
        order_.resize(sets_.size());
        const std::vector<Index> starts = ends;
        for (Index set = 0; set < sets_.size(); ++set) {
            const std::size_t size = sets_[set].size();
            const Index place = ends[size]++;
            order_[place] = set;
            std::swap(order_[place], order_[starts[size] + random.below(place - starts[size] + 1)]);
        }
        return std::span(order_).subspan(skipped);
    }

    void state(auto& keep) { keep(sets_); }

private:
    Sets sets_;
    Masks masks_;
    std::vector<Index> order_;
};

}  // namespace plasmid
