#pragma once

#include <plasmid/plasmid.hpp>

#include "common/masks.hpp"
#include "common/ordering.hpp"

namespace plasmid {

/// Optimal mixing: try changes to a genome one after another, and keep each that does no harm.
///
/// A batch is filled in two ways. Several receivers take their turns side by side. And several changes are tried on one
/// receiver at once: the best is kept, and the others that gained are tried again on the result, each on top of the
/// last, so that independent gains cost one more call.
class Mixer {
public:
    struct Rule {
        bool keeps_ties = true;
        bool ends_at_first = false;  ///< That it keeps.
    };

    Mixer() = default;
    explicit Mixer(Context context) : context_(context), trials_(context.space(), 0) {}

    /// How many receivers at a time fill a batch without much waste.
    Index company() const { return std::max(context_.batch() / 8, Index{1}); }

    /// change(trial, receiver, i) makes change i, for i below `count`, or returns false and leaves the trial as it is.
    /// Returns whether any was kept.
    template <class Change>
    bool mix(Rows receivers, Index count, Rule rule, const Change& change) {
        if (const Index most = context_.batch() + receivers.size(); trials_.size() < most) trials_.resize(most);
        lanes_.resize(receivers.size());
        for (Lane& lane : lanes_) lane = {};
        const auto busy = [&](const Lane& lane) {
            return (lane.next < count || !lane.again.empty()) && !(lane.kept && rule.ends_at_first);
        };
        for (Index working = 0; (working = static_cast<Index>(std::ranges::count_if(lanes_, busy))) > 0;) {
            const Index share = working == 1 ? context_.batch() : std::max(context_.batch() / working, Index{1});
            tried_.clear();
            for (Index row = 0; row < receivers.size(); ++row) {
                lanes_[row].first = lanes_[row].stacked_end = static_cast<Index>(tried_.size());
                if (busy(lanes_[row]))
                    propose(lanes_[row], receivers[row], count, share,
                            [&](MutableGenome trial, Index i) { return change(trial, row, i); });
                lanes_[row].end = static_cast<Index>(tried_.size());
            }
            context_.evaluate(trials_.slice(0, static_cast<Index>(tried_.size())));
            for (Index row = 0; row < receivers.size(); ++row) keep_best(lanes_[row], receivers, row, rule);
        }
        return std::ranges::any_of(lanes_, [](const Lane& lane) { return lane.kept.has_value(); });
    }

    /// Copies each set from the first donor that differs on it, counting from a random one; or, without a search, from
    /// that random one alone.
    bool mix(Rows receivers, const Masks& masks, std::span<const Index> order, PopulationView donors, bool search,
             Rule rule, Random& random) {
        const Word seed = random.word();
        return mix(receivers, static_cast<Index>(order.size()), rule, [&](MutableGenome trial, Word row, Index i) {
            auto donor = static_cast<Index>((plasmid_mix(seed + (row << 32U) + i) >> 32U) * donors.size() >> 32U);
            for (Index left = search ? donors.size() : 1; !masks.differ(order[i], trial, donors[donor]);
                 donor = donor + 1 == donors.size() ? 0 : donor + 1) {
                if (--left == 0) return false;
            }
            masks.copy(order[i], trial, donors[donor]);
            return true;
        });
    }

    /// The last change that a receiver kept in the last call.
    std::optional<Index> kept(Index receiver) const { return lanes_[receiver].kept; }

private:
    /// One receiver's progress.
    struct Lane {
        Index next = 0;
        std::vector<Index> again{};
        std::optional<Index> kept{};
        /// Its trials. Each before `stacked_end` has the changes of those before it too.
        Index first = 0, stacked_end = 0, end = 0;
    };

    template <class Change>
    void propose(Lane& lane, Genome receiver, Index count, Index share, const Change& change) {
        for (const Index i : lane.again) {
            const auto row = static_cast<Index>(tried_.size());
            trials_[row].copy(row == lane.first ? receiver : trials_[row - 1]);
            if (change(trials_[row], i)) tried_.push_back(i);
        }
        lane.again.clear();
        lane.stacked_end = static_cast<Index>(tried_.size());
        for (bool unused = false; tried_.size() - lane.first < share && lane.next < count; ++lane.next) {
            const MutableGenome trial = trials_[static_cast<Index>(tried_.size())];
            if (!unused) trial.copy(receiver);
            unused = !change(trial, lane.next);
            if (!unused) tried_.push_back(lane.next);
        }
    }

    void keep_best(Lane& lane, Rows receivers, Index receiver, Rule rule) {
        if (lane.first == lane.end) return;
        const Score before = receivers.score(receiver);
        Index best = lane.first;
        for (Index row = best + 1; row < lane.end; ++row)
            best = better(trials_.score(row), trials_.score(best)) ? row : best;
        if (rule.keeps_ties ? better(before, trials_.score(best)) : !better(trials_.score(best), before)) return;
        for (Index row = lane.first; row < lane.end; ++row) {
            const bool taken = row == best || (row < best && best < lane.stacked_end);
            if (!taken && better(trials_.score(row),
                                 row > lane.first && row < lane.stacked_end ? trials_.score(row - 1) : before))
                lane.again.push_back(tried_[row]);
        }
        receivers.copy(receiver, trials_, best);
        lane.kept = tried_[best];
    }

    Context context_;
    Population trials_;
    std::vector<Lane> lanes_;
    std::vector<Index> tried_;  ///< The change of each trial.
};

}  // namespace plasmid
