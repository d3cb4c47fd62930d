#pragma once

#include <plasmid/sets.hpp>
#include <queue>

#include "common/counting/pairs.hpp"

namespace plasmid {

/// Harik's search for a marginal product model: from single genes, always the merge of two groups that shortens the
/// description most. Each group knows only its best partner, so the memory is linear.
class MergeSearch {
public:
    MergeSearch(Context context, Parents parents)
        : context_(context), sample_(context, parents), price_(portable::log(parents.size() + 1.0)) {
        std::vector<Index> copies(parents.pool().size());
        std::vector<Index> rows;
        for (const Index row : parents.chosen()) {
            if (copies[row]++ == 0) rows.push_back(row);
        }
        for (const Index row : rows) weights_.push_back(copies[row]);

        const SpaceView space = parents.space();
        context.require_memory(4.0 * space.length() * static_cast<double>(rows.size()),
                               "a code for each gene of each parent");
        for (Index gene = 0; gene < space.length(); ++gene) {
            Group& group = groups_.emplace_back(Group{{gene}, space.cardinality(gene), sample_.entropy(gene)});
            if (group.entropy <= price_) continue;  // No merge could repay even one more parameter.
            singles_.push_back(gene);
            group.codes.resize(rows.size());
            for (std::size_t i = 0; i < rows.size(); ++i) group.codes[i] = parents.pool()[rows[i]][gene];
        }
    }

    Sets run() {
        std::vector<Merge> firsts(singles_.size());
        for_blocks(context_, static_cast<Index>(singles_.size()),
                   pair_cost(sample_) * static_cast<double>(singles_.size()), [&](Index first, Index count) {
                       for (Index i = first; i < first + count; ++i) firsts[i] = best_merge(singles_[i]);
                   });
        for (const Merge& merge : firsts) offer(merge);
        while (!merges_.empty()) {
            context_.poll();
            const Merge best = merges_.top();
            merges_.pop();
            if (!alive(best.group)) continue;
            offer(best_merge(alive(best.partner) ? join(best.group, best.partner) : best.group));
        }
        Sets sets;
        for (const Group& group : groups_) {
            if (!group.genes.empty()) sets.add(group.genes);
        }
        return sets;
    }

    /// Of the model and the parents, in bits.
    double description_length() const {
        double nats = 0;
        for (const Group& group : groups_)
            nats += group.genes.empty() ? 0 : group.entropy + price_ * (group.settings - 1);
        return nats * std::numbers::log2e;
    }

private:
    struct Group {
        std::vector<Index> genes;  ///< Empty once merged.
        Index settings = 0;
        double entropy = 0;
        std::vector<Index> codes{};  ///< The setting in each distinct parent.
    };

    struct Merge {
        double gain = 0;
        Index group = 0;
        Index partner = 0;
        auto operator<=>(const Merge&) const = default;
    };

    bool alive(Index group) const { return !groups_[group].genes.empty(); }

    void offer(const Merge& merge) {
        if (merge.gain > 0) merges_.push(merge);
    }

    /// Of the parameters that a merge adds. A group may not have more settings than there are parents.
    double cost(double settings, double other_settings) const {
        return settings * other_settings > sample_.rows() ? 1e30 : price_ * (settings - 1) * (other_settings - 1);
    }

    double joint_entropy(const Group& a, const Group& b, std::vector<Index>& counts) const {
        counts.assign(std::size_t{a.settings} * b.settings, 0);
        const Index width = b.settings;
        for (std::size_t i = 0; i < weights_.size(); ++i) counts[a.codes[i] * width + b.codes[i]] += weights_[i];
        return sample_.entropy_of(counts);
    }

    /// With an older group: each pair is the concern of its younger half.
    Merge best_merge(Index own) const {
        const Group& group = groups_[own];
        Merge best{0, own, own};
        if (group.genes.size() == 1) {
            const std::span older(singles_.begin(), std::ranges::lower_bound(singles_, own));
            if (older.empty()) return best;
            std::vector<float> gains(older.size());
            measure_pairs(sample_, own, older, gains.data(), [&](Index a, Index b, const auto& joint) {
                return mutual_information(sample_)(a, b, joint) - cost(group.settings, groups_[b].settings);
            });
            const Index i = kernels::find_largest(gains);
            return {gains[i], own, older[i]};
        }
        std::vector<Index> counts;
        for (const auto* listed : {&singles_, &merged_}) {
            for (const Index partner : *listed) {
                const Group& other = groups_[partner];
                const double price = cost(group.settings, other.settings);
                if (partner >= own || std::min(group.entropy, other.entropy) - price <= best.gain) continue;
                best = std::max(
                    best, {group.entropy + other.entropy - joint_entropy(group, other, counts) - price, own, partner});
            }
        }
        return best;
    }

    Index join(Index first, Index second) {
        Group joined = std::exchange(groups_[first], {});
        const Group other = std::exchange(groups_[second], {});
        std::vector<Index> counts;
        joined.entropy = joint_entropy(joined, other, counts);
        joined.genes.insert(joined.genes.end(), other.genes.begin(), other.genes.end());
        joined.settings *= other.settings;
        for (std::size_t i = 0; i < weights_.size(); ++i)
            joined.codes[i] = joined.codes[i] * other.settings + other.codes[i];
        for (auto* listed : {&singles_, &merged_})
            std::erase_if(*listed, [&](Index group) { return group == first || group == second; });
        groups_.push_back(std::move(joined));
        return merged_.emplace_back(static_cast<Index>(groups_.size() - 1));
    }

    Context context_;
    Sample sample_;
    double price_;                ///< Of a parameter, in nats.
    std::vector<Index> weights_;  ///< How often each distinct parent was chosen.
    std::vector<Group> groups_;   ///< The genes, and then each merge.
    std::vector<Index> singles_, merged_;
    std::priority_queue<Merge> merges_;
};

class Mdl {
public:
    static constexpr About about{
        "mdl", "Merge groups for as long as that shortens the description of model and parents", spaces::discrete};

    void start(Context context) {
        Columns::check(context.space());
        context_ = context;
    }

    Sets group(Parents parents, Random& /*random*/) {
        MergeSearch search(context_, parents);
        Sets sets = search.run();
        bits_ = search.description_length();
        return sets;
    }

    std::string show(const std::string& format) const {
        return format == "json" ? text(R"({"description_length":)", bits_, '}') : "";
    }

private:
    Context context_;
    double bits_ = 0;
};

}  // namespace plasmid
