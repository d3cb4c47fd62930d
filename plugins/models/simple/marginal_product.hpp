#pragma once

#include "common/blocks.hpp"
#include "common/partition.hpp"

namespace plasmid {

class MarginalProduct : public LearnsGroups {
public:
    static constexpr About about{"marginal-product",
                                 "Draw each group of linked genes as a whole, as often as the parents have its setting",
                                 spaces::discrete};

    void parameters(auto& declare) { declare(linkage_, "linkage", "What finds the groups").by_default("mdl"); }
    void start(Context context) { context_ = context; }

    /// A random parent's setting is a draw from the group's table of frequencies, so no table is built.
    void sample(Parents parents, Rows offspring, Random& random) const {
        fill_in_blocks(context_, offspring, 5.0 * masks_.size(), random, [&](Rows block, Random& own) {
            for (Index row = 0; row < block.size(); ++row) {
                for (Index group = 0; group < masks_.size(); ++group)
                    masks_.copy(group, block[row], parents[own.below(parents.size())]);
            }
        });
    }

private:
    Context context_;
};

}  // namespace plasmid
