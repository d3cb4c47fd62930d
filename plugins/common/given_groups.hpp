#pragma once

#include <plasmid/context.hpp>

#include "common/ordering.hpp"

namespace plasmid {

/// Sets of genes that need no learning: from the YAML, or else the problem's declared structure.
class GivenGroups {
public:
    void parameters(auto& declare) {
        declare(listed_, "groups", "Lists of genes, counted from 0. Left out: the problem's declared structure");
    }

    /// None is empty, and none holds a gene twice.
    Sets read(Context context) const {
        Sets sets;
        if (!listed_) {
            const std::optional<Sets> declared = context.structure();
            if (!declared) {
                throw BadInput(
                    "it needs to know which genes belong together, but the problem declares no structure, or the run "
                    "is a black box. List them, as `groups: [[0, 1, 2], [2, 3]]`.");
            }
            for (Index set = 0; set < declared->size(); ++set)
                add(sets, {(*declared)[set].begin(), (*declared)[set].end()});
            return sets;
        }
        const Index length = context.space().length();
        for (const std::vector<Index>& group : *listed_) {
            for (const Index gene : group) {
                if (gene >= length)
                    throw BadInput(
                        text("groups has the gene ", gene, ", but the genes count from 0 to ", length - 1, "."));
            }
            add(sets, group);
        }
        return sets;
    }

private:
    static void add(Sets& sets, std::vector<Index> genes) {
        sort_distinct(genes);
        if (!genes.empty()) sets.add(genes);
    }

    std::optional<std::vector<std::vector<Index>>> listed_;
};

}  // namespace plasmid
