#pragma once

#include "common/counting/kernels.hpp"
#include "common/ordering.hpp"

namespace plasmid {

struct TreeLink {
    Index gene;
    Index parent;
    float weight;
};

/// A spanning tree of the greatest weight, by Prim's method: a link for each gene but the root, parents first.
/// weigh(gene, others, out) gives the weights from one gene. It is asked for each pair once.
template <class Weigh>
std::vector<TreeLink> spanning_tree(Index length, Index root, const Weigh& weigh) {
    std::vector<Index> outside;
    set_to_range(outside, length);
    std::vector<Index> parents(length, root);
    std::vector<float> best(length, std::numeric_limits<float>::lowest());
    std::vector<float> weights(length);
    std::vector<TreeLink> links;
    for (std::size_t joining = root; outside.size() > 1;) {
        const Index gene = std::exchange(outside[joining], outside.back());
        outside.pop_back();
        parents[joining] = parents[outside.size()];
        best[joining] = best[outside.size()];

        weigh(gene, std::span<const Index>(outside), weights.data());
        for (std::size_t i = 0; i < outside.size(); ++i) {
            parents[i] = weights[i] > best[i] ? gene : parents[i];
            best[i] = std::max(best[i], weights[i]);
        }
        joining = kernels::find_largest(std::span(best).first(outside.size()));
        links.push_back({outside[joining], parents[joining], best[joining]});
    }
    return links;
}

}  // namespace plasmid
