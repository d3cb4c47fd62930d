#pragma once

#include "common/blocks.hpp"
#include "common/json.hpp"
#include "common/ordering.hpp"

namespace plasmid {

/// After Wattanapornprom and Chongstitvatana's COIN. A last row holds the odds of the first item, for problems in
/// which an order is no cycle.
class Coincidence {
public:
    static constexpr About about{
        "coincidence",
        "Odds that one item follows another, which the parents reward and as many of the worst members punish",
        spaces::permutation};

    void parameters(auto& declare) {
        declare(step_, "step", "How far a generation can move a probability, if all parents agree").above(0).at_most(1);
        declare(margin_, "margin", "The least that a row's unlikely items share. Left out: 1 / length").between(0, 1);
    }

    void start(Context context) {
        context_ = context;
        length_ = context.space().length();
        context.require_memory(4.0 * length_ * length_, text("a probability for each pair of ", length_, " items"));
        odds_.assign((std::size_t{length_} + 1) * length_, 1);
        for (Index item = 0; item <= length_; ++item) mend(item);
    }

    void learn(Parents parents) {
        const PopulationView pool = parents.pool();
        const auto amount = static_cast<float>(step_ / parents.size());
        for (Index parent = 0; parent < parents.size(); ++parent) add(parents[parent], amount);
        split_.by_key(pool, 0, pool.size(), pool.size() - std::min(parents.size(), pool.size() / 2));
        for (const Index worst : split_.rest) add(pool[worst], -amount);
        for_blocks(context_, length_ + 1, 2.0 * length_, [&](Index first, Index count) {
            for (Index item = first; item < first + count; ++item) mend(item);
        });
    }

    void sample(Rows offspring, Random& random) const {
        fill_in_blocks(context_, offspring, 1.0 * length_ * length_, random, [&](Rows block, Random& own) {
            std::vector<float> ends(length_);
            for (Index row = 0; row < block.size(); ++row) {
                context_.poll();
                const std::span<Index> items = block[row].items();
                std::iota(items.begin(), items.end(), 0);
                for (Index place = 0, last = length_; place < length_; last = items[place++]) {
                    const float* odds = &odds_[std::size_t{last} * length_];
                    float sum = 0;
                    for (Index i = place; i < length_; ++i) ends[i] = sum += odds[items[i]];
                    const auto point = static_cast<float>(own.uniform() * sum);
                    std::swap(items[place],
                              items[static_cast<std::size_t>(
                                  std::upper_bound(ends.begin() + place, ends.end() - 1, point) - ends.begin())]);
                }
            }
        });
    }

    std::string show(const std::string& format) const {
        if (format != "json" || length_ > 1000) return "";
        const auto row = [&](Index item) {
            return json_list(std::span(odds_).subspan(std::size_t{item} * length_, length_));
        };
        return text(R"({"first":)", row(length_), R"(,"probabilities":)", json_list(length_, row), '}');
    }

    void state(Archive& keep) { keep.bytes(odds_.data(), odds_.size() * sizeof(float)); }

private:
    void add(Integers order, float amount) {
        odds_[std::size_t{length_} * length_ + order[0]] += amount;
        for (Index place = 0, last = order.back(); place < length_; last = order[place++])
            odds_[std::size_t{last} * length_ + order[place]] += amount;
    }

    /// Lifts the odds that fell below the floor, and makes the row sum to 1.
    void mend(Index item) {
        const std::span row(&odds_[std::size_t{item} * length_], length_);
        const auto floor = static_cast<float>(std::max(margin_.value_or(1.0 / length_) / length_, 1e-20));
        for (float& odds : row) odds = std::max(odds, floor);
        if (item < length_ && length_ > 1) row[item] = 0;
        const auto scale = static_cast<float>(1 / std::accumulate(row.begin(), row.end(), 0.0));
        for (float& odds : row) odds *= scale;
    }

    double step_ = 0.2;
    std::optional<double> margin_;

    Context context_;
    Index length_ = 0;
    std::vector<float> odds_;
    Split split_;
};

}  // namespace plasmid
