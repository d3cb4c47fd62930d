#pragma once

#include <queue>

#include "cell.hpp"
#include "common/blocks.hpp"
#include "dag.hpp"

namespace plasmid {

/// Improves a network of full tables greedily: always the link whose addition, removal or reversal gains most. A change
/// rescores only the genes whose parents it changed.
class TableSearch {
public:
    struct Moves {
        bool remove, reverse;
    };

    TableSearch(Context context, const Scoring& scoring, Moves moves, Index max_parents, Dag& dag)
        : context_(context),
          scoring_(scoring),
          sample_(scoring.sample()),
          moves_(moves),
          max_parents_(max_parents),
          dag_(dag),
          families_(sample_.space().length()) {}

    /// Returns the score of the network that it leaves.
    double run() {
        const auto length = static_cast<Index>(families_.size());
        for_blocks(context_, length, sample_.size() * (5.0 + sample_.words()), [&](Index first, Index count) {
            for (Index gene = first; gene < first + count; ++gene) rebuild(gene);
        });
        // A link that a cycle blocked gets another chance once other links have gone.
        do {
            for (Index gene = 0; gene < length; ++gene) {
                if (std::exchange(families_[gene].blocked, false)) list_additions(gene);
                announce(gene);
            }
            while (!edits_.empty()) {
                context_.poll();
                const Edit edit = edits_.top();
                edits_.pop();
                if (edit.stamp == stamp(edit.type, edit.gene, edit.parent)) apply(edit);
            }
        } while (dag_.refresh());
        double score = 0;
        for (const Family& family : families_) score += family.score;
        return score;
    }

private:
    enum class Type : std::uint8_t { add, remove, reverse };

    struct Edit {
        double gain;
        Type type;
        Index gene;
        Index parent;  ///< An addition's is the best on the gene's shortlist.
        std::uint64_t stamp;
        auto operator<=>(const Edit&) const = default;
    };

    /// A gene with its parents.
    struct Family {
        std::vector<Cell> cells;  ///< One for each setting of the parents that occurs.
        double score = 0;
        Shortlist additions;
        std::uint64_t changes = 0;
        bool blocked = false;
    };

    /// Grows whenever the gain of such an edit may have changed.
    std::uint64_t stamp(Type type, Index gene, Index parent) const {
        return families_[gene].changes + (type == Type::reverse ? families_[parent].changes : 0);
    }

    double settings(std::span<const Index> parents) const {
        double product = 1;
        for (const Index parent : parents) product *= sample_.space().cardinality(parent);
        return product;
    }

    std::vector<Cell> cells_of(Index gene, std::vector<RowSet> sets, std::span<const Index> parents) const {
        for (const Index parent : parents) sets = divide(sample_, sets, parent);
        std::vector<Cell> cells;
        cells.reserve(sets.size());
        for (RowSet& set : sets) cells.emplace_back(sample_, gene, std::move(set));
        return cells;
    }

    double score_of(Index gene, const std::vector<Cell>& cells, std::span<const Index> parents) const {
        const LeafScore leaf = scoring_.leaf(gene, 1 / settings(parents));
        double score = -scoring_.penalty(gene) * settings(parents);
        for (const Cell& cell : cells) score += leaf(cell.totals());
        return score;
    }

    /// What a gene would gain from losing a parent that it has, or getting one that it has not.
    double gain_from_toggling(Index gene, Index parent) const {
        std::vector<Index> parents = dag_.parents(gene);
        if (std::erase(parents, parent) == 0) parents.push_back(parent);
        return score_of(gene, cells_of(gene, {sample_.everyone()}, parents), parents) - families_[gene].score;
    }

    bool has_room(Index gene) const { return dag_.parents(gene).size() < max_parents_; }

    void adopt(Index gene, std::vector<Cell> cells) {
        Family& family = families_[gene];
        family.cells = std::move(cells);
        family.score = score_of(gene, family.cells, dag_.parents(gene));
        ++family.changes;
        list_additions(gene);
    }

    void rebuild(Index gene) { adopt(gene, cells_of(gene, {sample_.everyone()}, dag_.parents(gene))); }

    void extend(Index gene, Index parent) {
        std::vector<Cell> cells;
        for (Cell& cell : families_[gene].cells) {
            std::vector<Cell> parts = cells_of(gene, {cell.rows()}, {&parent, 1});
            if (has_room(gene)) cell.tally_parts(parts);
            std::ranges::move(parts, std::back_inserter(cells));
        }
        adopt(gene, std::move(cells));
    }

    void list_additions(Index gene) {
        Family& family = families_[gene];
        family.additions = {};
        if (!has_room(gene) || sample_.entropy(gene) <= 0) return;
        const double before = settings(dag_.parents(gene));
        const double penalty = scoring_.penalty(gene) * before;
        std::vector<double> scores(sample_.size());
        for (Cell& cell : family.cells) {
            cell.tally();
            for_each_like_run(sample_.space(), [&](Index first, Index end, Index values) {
                const LeafScore leaf = scoring_.leaf(gene, 1 / (before * values));
                if (sample_.on_bits()) return cell.add_split_scores(leaf, scores);
                cell.add_inside_scores(
                    leaf, sample_.first(first),
                    std::span(scores).subspan(sample_.first(first), std::size_t{end - first} * values));
            });
            cell.rest();
        }
        // From a score for each column to one for each gene.
        for (Index parent = 0; parent < families_.size() && !sample_.on_bits(); ++parent) {
            const std::span own = std::span(scores).subspan(sample_.first(parent), sample_.width(parent));
            scores[parent] = std::accumulate(own.begin(), own.end(), 0.0);
        }
        scores.resize(families_.size());
        for (const Index parent : dag_.parents(gene)) scores[parent] = std::numeric_limits<double>::lowest();
        for (Index parent = 0; parent < scores.size(); ++parent) {
            const double gain = scores[parent] - penalty * sample_.space().cardinality(parent) - family.score;
            if (gain <= family.additions.floor() || parent == gene || sample_.entropy(parent) <= 0) continue;
            if (dag_.can_link(parent, gene)) {
                family.additions.offer(gain, parent);
            } else {
                family.blocked = true;
            }
        }
        family.additions.close();
    }

    void offer(double gain, Type type, Index gene, Index parent) {
        if (gain > least_gain) edits_.push({gain, type, gene, parent, stamp(type, gene, parent)});
    }

    void offer_addition(Index gene) {
        if (!families_[gene].additions.empty()) offer(families_[gene].additions.best_gain(), Type::add, gene, 0);
    }

    void offer_reversal(Index gene, Index parent, double gain_from_removal) {
        if (moves_.reverse && has_room(parent))
            offer(gain_from_removal + gain_from_toggling(parent, gene), Type::reverse, gene, parent);
    }

    /// Offers every edit of a gene's own parents.
    void announce(Index gene) {
        offer_addition(gene);
        if (!moves_.remove && !moves_.reverse) return;
        for (const Index parent : dag_.parents(gene)) {
            const double gain = gain_from_toggling(gene, parent);
            if (moves_.remove) offer(gain, Type::remove, gene, parent);
            offer_reversal(gene, parent, gain);
        }
    }

    void announce_change(Index gene) {
        announce(gene);
        if (!moves_.reverse || !has_room(gene)) return;
        for (const Index child : dag_.children(gene)) offer_reversal(child, gene, gain_from_toggling(child, gene));
    }

    void apply(const Edit& edit) {
        Family& family = families_[edit.gene];
        if (edit.type == Type::add) {
            const Index parent = family.additions.take();
            if (!dag_.can_link(parent, edit.gene)) {
                family.blocked = true;
                return offer_addition(edit.gene);
            }
            dag_.link(parent, edit.gene);
            extend(edit.gene, parent);
            return announce_change(edit.gene);
        }
        if (edit.type == Type::reverse && !dag_.can_reverse(edit.parent, edit.gene)) return;
        dag_.unlink(edit.parent, edit.gene);
        rebuild(edit.gene);
        if (edit.type == Type::reverse) {
            dag_.link(edit.gene, edit.parent);
            extend(edit.parent, edit.gene);
            announce_change(edit.parent);
        }
        announce_change(edit.gene);
    }

    Context context_;
    const Scoring& scoring_;
    const Sample& sample_;
    Moves moves_;
    Index max_parents_;
    Dag& dag_;
    std::vector<Family> families_;
    std::priority_queue<Edit> edits_;
};

}  // namespace plasmid
