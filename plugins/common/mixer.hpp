#pragma once

#include <plasmid/plasmid.hpp>

#include "common/masks.hpp"
#include "common/ordering.hpp"

namespace plasmid {

/// Optimal mixing: try changes to a genome one after another, and keep each that does no harm.
///
/// With a batch, several changes are tried on the same genome at once. The best is kept, and the others that gained
/// are tried again on the result, each on top of the last, so that independent gains cost one more call.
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
            for (const Index i : again_) {
                const auto row = static_cast<Index>(tried_.size());
                trials_[row].copy(row == 0 ? receiver[0] : trials_[row - 1]);
                if (change(trials_[row], i)) tried_.push_back(i);
            }
            const auto stacked = static_cast<Index>(tried_.size());
            for (bool unused = false; tried_.size() < batch && next < count; ++next) {
                const MutableGenome trial = trials_[static_cast<Index>(tried_.size())];
                if (!unused) trial.copy(receiver[0]);
                unused = !change(trial, next);
                if (!unused) tried_.push_back(next);
            }
            if (const std::optional<Index> best = keep_best(receiver, stacked, rule)) kept = best;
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
    /// Each of the first `stacked` trials has the changes of those before it too.
    std::optional<Index> keep_best(Rows receiver, Index stacked, Rule rule) {
        again_.clear();
        const auto count = static_cast<Index>(tried_.size());
        if (count == 0) return std::nullopt;
        context_.evaluate(trials_.slice(0, count));
        const Score before = receiver.score(0);
        Index best = 0;
        for (Index row = 1; row < count; ++row) best = better(trials_.score(row), trials_.score(best)) ? row : best;
        if (rule.keeps_ties ? better(before, trials_.score(best)) : !better(trials_.score(best), before))
            return std::nullopt;
        for (Index row = 0; row < count; ++row) {
            const bool taken = row == best || (row < best && best < stacked);
            if (!taken && better(trials_.score(row), row > 0 && row < stacked ? trials_.score(row - 1) : before))
                again_.push_back(tried_[row]);
        }
        receiver.copy(0, trials_, best);
        return tried_[best];
    }

    Context context_;
    Population trials_;
    std::vector<Index> tried_, again_;
};

}  // namespace plasmid
