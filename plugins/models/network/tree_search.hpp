#pragma once

#include <queue>

#include "cell.hpp"
#include "dag.hpp"
#include "network.hpp"

namespace plasmid {

/// Grows a decision tree for each gene greedily: always the split of a leaf that gains most. With merges of two leaves
/// beside the splits, the trees become decision graphs. A change rescores only the leaves that it makes.
class TreeSearch {
public:
    TreeSearch(Context context, const Scoring& scoring, bool merges, Index max_parents)
        : context_(context),
          scoring_(scoring),
          sample_(scoring.sample()),
          merges_(merges),
          max_parents_(max_parents),
          dag_(sample_.space().length()),
          trees_(sample_.space().length()) {}

    /// Returns the score of the network that it leaves.
    double run() {
        const auto length = static_cast<Index>(trees_.size());
        for_blocks(context_, length, sample_.size() * (5.0 + sample_.words()), [&](Index first, Index count) {
            for (Index gene = first; gene < first + count; ++gene) {
                trees_[gene].factor.gene = gene;
                trees_[gene].leaves.push_back(make_leaf(gene, Cell(sample_, gene, sample_.everyone()), 0, 1));
            }
        });
        for (Index gene = 0; gene < length; ++gene) offer_split(gene, 0);
        while (!edits_.empty()) {
            context_.poll();
            const Edit edit = edits_.top();
            edits_.pop();
            const auto& leaves = trees_[edit.gene].leaves;
            if (!leaves[edit.leaf]) continue;
            if (edit.leaf == edit.other) {
                split(edit.gene, edit.leaf);
            } else if (leaves[edit.other]) {
                merge(edit.gene, edit.leaf, edit.other);
            } else {
                offer_merge(edit.gene, edit.leaf);
            }
        }
        double score = 0;
        for (const Tree& tree : trees_) {
            for (const auto& leaf : tree.leaves) score += leaf ? leaf->score : 0;
        }
        return score;
    }

    std::vector<Factor> factors() && {
        std::vector<Factor> ordered;
        for (const Index gene : dag_.order()) ordered.push_back(std::move(trees_[gene].factor));
        return ordered;
    }

private:
    struct Leaf {
        Cell cell;
        Index slot;    ///< Its number in the factor.
        double share;  ///< Of the settings of the other genes.
        double score;
        Shortlist splits{};
    };

    struct Tree {
        Factor factor;
        std::vector<std::unique_ptr<Leaf>> leaves;  ///< Null once split or merged.
        Index slots = 1;
    };

    /// A merge of two leaves, or, if they are the same, that leaf's best split.
    struct Edit {
        double gain;
        Index gene, leaf, other;
        auto operator<=>(const Edit&) const = default;
    };

    double score_of(Index gene, std::span<const Index> totals, double share) const {
        return scoring_.leaf(gene, share)(totals) - scoring_.penalty(gene);
    }

    std::unique_ptr<Leaf> make_leaf(Index gene, Cell rows, Index slot, double share) const {
        const double score = score_of(gene, rows.totals(), share);
        auto leaf = std::make_unique<Leaf>(Leaf{std::move(rows), slot, share, score});
        if (!leaf->cell.pure()) list_splits(gene, *leaf);
        leaf->cell.rest();
        return leaf;
    }

    void list_splits(Index gene, Leaf& leaf) const {
        leaf.cell.tally();
        const double price = leaf.score + 2 * scoring_.penalty(gene);
        for_each_like_run(sample_.space(), [&](Index first, Index end, Index values) {
            const LeafScore having = scoring_.leaf(gene, leaf.share / values);
            const LeafScore lacking = scoring_.leaf(gene, leaf.share - leaf.share / values);
            const auto offer = [&](Index column) {
                const double gain = leaf.cell.inside(having, column) + leaf.cell.outside(lacking, column) - price;
                if (gain > leaf.splits.floor() && may_split(gene, sample_.gene_of(column)))
                    leaf.splits.offer(gain, column);
            };
            if (!sample_.on_bits()) {
                for (Index column = sample_.first(first); column < sample_.first(end - 1) + values; ++column)
                    offer(column);
            } else if (dag_.parents(gene).size() >= max_parents_) {
                std::ranges::for_each(dag_.parents(gene), offer);
            } else {
                leaf.cell.for_each_telling_bit([&] { return scoring_.penalty(gene) + leaf.splits.floor(); }, offer);
            }
        });
        leaf.splits.close();
    }

    bool may_split(Index gene, Index parent) const {
        return dag_.can_link(parent, gene) && (dag_.parents(gene).size() < max_parents_ || dag_.has(parent, gene));
    }

    void offer_split(Index gene, Index leaf) {
        Shortlist& splits = trees_[gene].leaves[leaf]->splits;
        while (!splits.empty() && !may_split(gene, sample_.gene_of(splits.best()))) splits.take();
        if (!splits.empty()) edits_.push({splits.best_gain(), gene, leaf, leaf});
    }

    /// The best with an older leaf: each pair is the concern of its younger half.
    void offer_merge(Index gene, Index leaf) {
        const auto& leaves = trees_[gene].leaves;
        const Leaf& own = *leaves[leaf];
        Edit best{least_gain, gene, leaf, leaf};
        totals_.resize(own.cell.totals().size());
        for (Index other = 0; merges_ && other < leaf; ++other) {
            if (!leaves[other]) continue;
            std::ranges::transform(own.cell.totals(), leaves[other]->cell.totals(), totals_.begin(), std::plus{});
            const double gain =
                score_of(gene, totals_, own.share + leaves[other]->share) - own.score - leaves[other]->score;
            if (gain > best.gain) best = {gain, gene, leaf, other};
        }
        if (best.other != leaf) edits_.push(best);
    }

    void add_leaf(Index gene, Cell cell, Index slot, double share) {
        trees_[gene].leaves.push_back(make_leaf(gene, std::move(cell), slot, share));
        const auto newest = static_cast<Index>(trees_[gene].leaves.size() - 1);
        offer_split(gene, newest);
        offer_merge(gene, newest);
    }

    void split(Index gene, Index index) {
        Tree& tree = trees_[gene];
        const Index column = tree.leaves[index]->splits.take();
        const Index parent = sample_.gene_of(column);
        const Index having = sample_.count(tree.leaves[index]->cell.rows().data(), column);
        const bool divides = having > 0 && having < tree.leaves[index]->cell.size();
        if (!divides || !may_split(gene, parent)) return offer_split(gene, index);
        if (!dag_.has(parent, gene)) dag_.link(parent, gene);

        const std::unique_ptr<Leaf> leaf = std::move(tree.leaves[index]);
        std::array parts{Cell(sample_, gene, sample_.select(leaf->cell.rows(), column, false)),
                         Cell(sample_, gene, sample_.select(leaf->cell.rows(), column, true))};
        if (!parts[0].pure() || !parts[1].pure()) leaf->cell.tally_parts(parts);
        tree.factor.steps.push_back({leaf->slot, column});
        const double share = leaf->share / sample_.space().cardinality(parent);
        add_leaf(gene, std::move(parts[0]), leaf->slot, leaf->share - share);
        add_leaf(gene, std::move(parts[1]), tree.slots++, share);
    }

    void merge(Index gene, Index first, Index second) {
        Tree& tree = trees_[gene];
        const std::unique_ptr<Leaf> from = std::move(tree.leaves[first]);
        const std::unique_ptr<Leaf> into = std::move(tree.leaves[second]);
        tree.factor.steps.push_back({from->slot, into->slot, true});
        add_leaf(gene, Cell::joined(std::move(from->cell), into->cell), into->slot, from->share + into->share);
    }

    Context context_;
    const Scoring& scoring_;
    const Sample& sample_;
    bool merges_;
    Index max_parents_;
    Dag dag_;
    std::vector<Tree> trees_;
    std::priority_queue<Edit> edits_;
    std::vector<Index> totals_;
};

}  // namespace plasmid
