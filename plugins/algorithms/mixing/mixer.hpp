#pragma once

#include <plasmid/plasmid.hpp>

#include "common/masks.hpp"
#include "common/ordering.hpp"

namespace plasmid {

/// Optimal mixing: try changes to a genome one after another, and keep each that does no harm.
///
/// With a batch, several changes are tried on the same genome at once. The best is kept, and the others that gained
/// are tried again on the result.
class Mixer {
public:
    struct Rule {
        bool keeps_ties = true;
        bool ends_at_first = false;  ///< That it keeps.
    };

    Mixer() = default;
    explicit Mixer(Context context) : context_(context), trials_(context.space(), 0) {}

    /// change(trial, i) makes change i, for i below `count`, or returns false and leaves the trial as it is. Returns
    /// the last change that was kept.
    template <class Change>
    std::optional<Index> mix(Rows receiver, Index count, Rule rule, const Change& change) {
        const Index batch = std::min(context_.batch(), count);
        if (trials_.size() < batch) trials_.resize(batch);
        std::optional<Index> kept;
        again_.clear();
        for (Index next = 0; (next < count || !again_.empty()) && !(kept && rule.ends_at_first);) {
            tried_.clear();
            for (bool fresh = false; tried_.size() < batch && (next < count || !again_.empty());) {
                const MutableGenome trial = trials_[static_cast<Index>(tried_.size())];
                if (!fresh) trial.copy(receiver[0]);
                const Index i = again_.empty() ? next++ : again_.back();
                if (!again_.empty()) again_.pop_back();
                fresh = !change(trial, i);
                if (!fresh) tried_.push_back(i);
            }
            if (const std::optional<Index> best = keep_best(receiver, rule)) kept = best;
        }
        return kept;
    }

    /// Copies each set from the first donor that differs on it, counting from a random one; or, without a search, from
    /// that random one alone.
    std::optional<Index> mix(Rows receiver, const Masks& masks, std::span<const Index> order, PopulationView donors,
                             bool search, Rule rule, Random& random) {
        const Word seed = random.word();
        return mix(receiver, static_cast<Index>(order.size()), rule, [&](MutableGenome trial, Index i) {
            auto donor = static_cast<Index>((plasmid_mix(seed + i) >> 32U) * donors.size() >> 32U);
            for (Index left = search ? donors.size() : 1; !masks.differ(order[i], trial, donors[donor]);
                 donor = donor + 1 == donors.size() ? 0 : donor + 1) {
                if (--left == 0) return false;
            }
            masks.copy(order[i], trial, donors[donor]);
            return true;
        });
    }

private:
    std::optional<Index> keep_best(Rows receiver, Rule rule) {
        const auto count = static_cast<Index>(tried_.size());
        if (count == 0) return std::nullopt;
        context_.evaluate(trials_.slice(0, count));
        const Score before = receiver.score(0);
        Index best = 0;
        for (Index row = 1; row < count; ++row) best = better(trials_.score(row), trials_.score(best)) ? row : best;
        if (rule.keeps_ties ? better(before, trials_.score(best)) : !better(trials_.score(best), before))
            return std::nullopt;
        for (Index row = 0; row < count; ++row) {
            if (row != best && better(trials_.score(row), before)) again_.push_back(tried_[row]);
        }
        receiver.copy(0, trials_, best);
        return tried_[best];
    }

    Context context_;
    Population trials_;
    std::vector<Index> tried_, again_;
};

/// Sets of linked genes, ready for mixing.
class LinkedSets {
public:
    void learn(const Linkage& linkage, PopulationView ranked, Random& random) {
        std::vector<Index> everyone;
        set_to_range(everyone, ranked.size());
        sets_ = linkage.group(Parents(ranked, everyone), random);
        masks_ = {};
    }

    const Sets& sets() const { return sets_; }

    const Masks& masks(SpaceView space) {
        if (masks_.size() != sets_.size()) masks_ = Masks(space, sets_);
        return masks_;
    }

    /// From the smallest set to the largest, and otherwise at random. Valid until the next call.
    std::span<const Index> smallest_first(Index least_size, Random& random) {
        std::vector<Index> ends(2);
        for (Index set = 0; set < sets_.size(); ++set) {
            ends.resize(std::max(ends.size(), sets_[set].size() + 2));
            ++ends[sets_[set].size() + 1];
        }
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        const Index skipped = ends[std::min<std::size_t>(least_size, ends.size() - 1)];
        order_.resize(sets_.size());
        const std::vector<Index> starts = ends;
        for (Index set = 0; set < sets_.size(); ++set) {
            const std::size_t size = sets_[set].size();
            const Index place = ends[size]++;
            order_[place] = set;
            std::swap(order_[place], order_[starts[size] + random.below(place - starts[size] + 1)]);
        }
        return std::span(order_).subspan(skipped);
    }

    void state(auto& keep) { keep(sets_); }

private:
    Sets sets_;
    Masks masks_;
    std::vector<Index> order_;
};

}  // namespace plasmid
