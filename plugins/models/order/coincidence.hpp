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
        runs_ = (length_ + run - 1) / run;
        run_ends_.resize((std::size_t{length_} + 1) * runs_);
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
        fill_in_blocks(context_, offspring, 200.0 * length_, random, [&](Rows block, Random& own) {
            std::vector<float> ends(length_);
            std::vector<Index> places;
            for (Index row = 0; row < block.size(); ++row) {
                context_.poll();
                const std::span<Index> items = block[row].items();
                std::iota(items.begin(), items.end(), 0);
                set_to_range(places, length_);
                for (Index place = 0, last = length_; place < length_; last = items[place++]) {
                    // A draw from the whole row is quick, and is repeated while that is cheaper than adding up the
                    // rest.
                    Index from = length_;
                    for (Index tries = (length_ - place) / 64; tries > 0 && from == length_; --tries) {
                        if (const Index found = places[draw_any(last, own)]; found >= place) from = found;
                    }
                    if (from == length_) from = place + draw_among(last, items.subspan(place), ends, own);
                    std::swap(places[items[place]], places[items[from]]);
                    std::swap(items[place], items[from]);
                }
            }
        });
    }

    std::string show(const std::string& format) const {
        if (format != "json" || length_ > 1000) return "";
        const auto row = [&](Index item) { return json_list(odds_after(item)); };
        return text(R"({"first":)", row(length_), R"(,"probabilities":)", json_list(length_, row), '}');
    }

    void state(Archive& keep) {
        keep.bytes(odds_.data(), odds_.size() * sizeof(float));
        for (Index item = 0; item <= length_ && keep.loading(); ++item) add_up(item);
    }

private:
    /// A row's odds are added up in runs of so many.
    static constexpr Index run = 32;

    std::span<const float> odds_after(Index item) const { return {&odds_[std::size_t{item} * length_], length_}; }

    Index draw_any(Index last, Random& random) const {
        const std::span ends(&run_ends_[std::size_t{last} * runs_], runs_);
        const double point = random.uniform() * ends.back();
        const auto found = static_cast<Index>(std::upper_bound(ends.begin(), ends.end() - 1, point) - ends.begin());
        const std::span<const float> odds = odds_after(last);
        Index item = found * run;
        for (double sum = found == 0 ? 0 : ends[found - 1]; item + 1 < length_ && (sum += odds[item]) <= point;) ++item;
        return item;
    }

    /// A position among the items.
    Index draw_among(Index last, std::span<const Index> items, std::span<float> ends, Random& random) const {
        const std::span<const float> odds = odds_after(last);
        float sum = 0;
        for (std::size_t i = 0; i < items.size(); ++i) ends[i] = sum += odds[items[i]];
        const auto point = static_cast<float>(random.uniform() * sum);
        return static_cast<Index>(std::ranges::upper_bound(ends.first(items.size() - 1), point) - ends.begin());
    }

    void add_up(Index item) {
        double sum = 0;
        for (Index first = 0; first < length_; first += run) {
            const auto odds = odds_after(item).subspan(first, std::min(run, length_ - first));
            run_ends_[std::size_t{item} * runs_ + first / run] = sum += std::accumulate(odds.begin(), odds.end(), 0.0);
        }
    }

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
        add_up(item);
        const auto scale = static_cast<float>(1 / run_ends_[(std::size_t{item} + 1) * runs_ - 1]);
        for (float& odds : row) odds *= scale;
        add_up(item);
    }

    double step_ = 0.2;
    std::optional<double> margin_;

    Context context_;
    Index length_ = 0;
    std::vector<float> odds_;
    Index runs_ = 0;
    std::vector<double> run_ends_;
    Split split_;
};

}  // namespace plasmid
