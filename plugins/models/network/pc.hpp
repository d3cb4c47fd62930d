#pragma once

#include "chi_square.hpp"
#include "common/counting/pairs.hpp"
#include "dag.hpp"

namespace plasmid {

/// Spirtes and Glymour's PC algorithm: drop each link whose ends test as independent given some of their neighbours,
/// and direct the rest. Its cost is exponential in the neighbours, so they and the tested sets are capped.
class PcSearch {
public:
    static constexpr std::size_t most_neighbours = 12;
    static constexpr Index most_given = 3;

    PcSearch(Context context, const Sample& sample, double significance, Index max_parents)
        : context_(context),
          sample_(sample),
          test_(significance),
          max_parents_(max_parents),
          neighbours_(sample.space().length()) {}

    Dag run() {
        link_dependent_pairs();
        for (Index size = 1; size <= most_given; ++size) {
            for (Index gene = 0; gene < neighbours_.size(); ++gene) {
                context_.poll();
                for (const Index other : std::vector(neighbours_[gene])) try_to_separate(gene, other, size);
            }
        }
        Dag dag(static_cast<Index>(neighbours_.size()));
        direct_colliders(dag);
        direct_the_rest(dag);
        return dag;
    }

private:
    bool adjacent(Index a, Index b) const { return std::ranges::count(neighbours_[a], b) > 0; }

    void link_dependent_pairs() {
        std::vector<Index> genes;
        set_to_range(genes, static_cast<Index>(neighbours_.size()));
        for_blocks(context_, static_cast<Index>(genes.size()), pair_cost(sample_) * sample_.space().length(),
                   [&](Index first, Index count) {
                       std::vector<float> strengths(genes.size());
                       for (Index gene = first; gene < first + count; ++gene) {
                           measure_pairs(sample_, gene, genes, strengths.data(), test_.measure(sample_.space()));
                           strengths[gene] = 0;
                           while (neighbours_[gene].size() < most_neighbours) {
                               const std::size_t strongest = kernels::find_largest(strengths);
                               if (std::exchange(strengths[strongest], 0) < 1) break;
                               neighbours_[gene].push_back(static_cast<Index>(strongest));
                           }
                       }
                   });
        for (const Index gene : genes)
            std::erase_if(neighbours_[gene], [&](Index other) { return !adjacent(other, gene); });
    }

    bool independent(Index a, Index b, const std::vector<RowSet>& cells) const {
        const std::size_t width = sample_.space().cardinality(b);
        std::vector<Index> joint(sample_.space().cardinality(a) * width);
        ChiSquare sum;
        for (const RowSet& cell : cells) {
            for (Index value = 0; value < sample_.space().cardinality(a); ++value)
                sample_.count_values(sample_.with_value(cell, a, value).data(), b, &joint[value * width]);
            sum.add(joint, width);
        }
        return test_.strength(sum) < 1;
    }

    /// Tries each way to extend `given` by `more` of the candidates, and leaves the first that separates the two.
    // NOLINTNEXTLINE(misc-no-recursion): it goes at most `most_given` deep.
    bool separable(Index a, Index b, std::span<const Index> candidates, Index more, const std::vector<RowSet>& cells,
                   std::vector<Index>& given) const {
        if (more == 0) return independent(a, b, cells);
        for (std::size_t i = 0; i + more <= candidates.size(); ++i) {
            given.push_back(candidates[i]);
            if (separable(a, b, candidates.subspan(i + 1), more - 1, divide(sample_, cells, candidates[i]), given))
                return true;
            given.pop_back();
        }
        return false;
    }

    void try_to_separate(Index a, Index b, Index size) {
        std::vector<Index> candidates = neighbours_[a];
        std::erase(candidates, b);
        std::vector<Index> given;
        if (!separable(a, b, candidates, size, {sample_.everyone()}, given)) return;
        neighbours_[a] = std::move(candidates);
        std::erase(neighbours_[b], a);
        separators_[std::minmax(a, b)] = std::move(given);
    }

    bool direct(Dag& dag, Index parent, Index child) const {
        if (dag.has(parent, child) || dag.has(child, parent)) return true;
        if (dag.parents(child).size() >= max_parents_ || !dag.can_link(parent, child)) return false;
        dag.link(parent, child);
        return true;
    }

    /// Two genes that are independent without their common neighbour are both its parents.
    void direct_colliders(Dag& dag) const {
        for (Index middle = 0; middle < neighbours_.size(); ++middle) {
            for (const Index a : neighbours_[middle]) {
                for (const Index b : neighbours_[middle]) {
                    if (a >= b || adjacent(a, b)) continue;
                    const auto separator = separators_.find({a, b});
                    if (separator != separators_.end() && std::ranges::count(separator->second, middle) > 0) continue;
                    direct(dag, a, middle);
                    direct(dag, b, middle);
                }
            }
        }
    }

    /// Outward from the colliders, and then from any gene, which makes few new ones.
    void direct_the_rest(Dag& dag) const {
        std::vector<Index> starts = dag.order();
        std::ranges::stable_partition(starts, [&](Index gene) { return !dag.parents(gene).empty(); });
        std::vector<bool> seen(starts.size());
        for (const Index start : starts) {
            for (std::vector<Index> waiting{start}; !waiting.empty();) {
                const Index gene = waiting.back();
                waiting.pop_back();
                if (seen[gene]) continue;
                seen[gene] = true;
                for (const Index other : neighbours_[gene]) {
                    if (!direct(dag, gene, other)) direct(dag, other, gene);
                    if (dag.has(gene, other)) waiting.push_back(other);
                }
            }
        }
    }

    Context context_;
    const Sample& sample_;
    IndependenceTest test_;
    Index max_parents_;
    std::vector<std::vector<Index>> neighbours_;
    std::map<std::pair<Index, Index>, std::vector<Index>> separators_;  ///< Of the pairs that needed one.
};

}  // namespace plasmid
