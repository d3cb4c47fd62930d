#pragma once

#include <queue>

#include "common/given_groups.hpp"
#include "network.hpp"

namespace plasmid {

/// Each group's new genes are drawn given its separator, the genes that earlier groups have drawn. That is exact if
/// each separator lies within one earlier group; otherwise it drops dependencies.
class Factorization : public NetworkModel {
public:
    static constexpr About about{
        "factorization", "A table for each known group of genes, given those that it shares with earlier groups",
        spaces::discrete};

    void parameters(auto& declare) {
        given_.parameters(declare);
        declare(max_parents_, "max_parents", "In a larger group, a gene depends only on this many before it")
            .between(0, 64);
        NetworkModel::parameters(declare);
    }

    void start(Context context) {
        NetworkModel::start(context);
        const Sets groups = given_.read(context);
        const Sets holders = groups.inverse(context.space().length());
        std::vector<bool> drawn(holders.size());

        // Next comes the group with the largest separator, and of those the first.
        std::vector<Index> overlaps(groups.size());
        std::priority_queue<std::pair<Index, Index>> waiting;
        for (Index group = 0; group < groups.size(); ++group) waiting.emplace(0, ~group);
        while (!waiting.empty()) {
            const Index overlap = waiting.top().first;
            const Index group = ~waiting.top().second;
            waiting.pop();
            if (overlap != overlaps[group] || overlap == groups[group].size()) continue;
            std::vector<Index> genes(groups[group].begin(), groups[group].end());
            std::ranges::stable_partition(genes, [&](Index gene) { return drawn[gene]; });
            for (Index i = overlap; i < genes.size(); ++i) {
                add(genes[i], std::span(genes).first(i).last(std::min(i, max_parents_)));
                drawn[genes[i]] = true;
                for (const Index holder : holders[genes[i]]) waiting.emplace(++overlaps[holder], ~holder);
            }
        }
        for (Index gene = 0; gene < drawn.size(); ++gene) {
            if (!drawn[gene]) add(gene, {});
        }
    }

    void learn(Parents parents) {
        const Sample sample(context_, parents);
        std::vector<Factor> factors;
        for (Index i = 0; i < order_.size(); ++i) {
            context_.poll();
            factors.push_back(table_factor(sample, order_[i], parents_[i]));
        }
        fit(sample, std::move(factors));
    }

private:
    void add(Index gene, std::span<const Index> parents) {
        order_.push_back(gene);
        parents_.add(parents);
    }

    GivenGroups given_;
    Index max_parents_ = 10;

    std::vector<Index> order_;
    Sets parents_;  ///< Beside order_.
};

}  // namespace plasmid
