#pragma once

#include "block_filler.hpp"
#include "first_fit.hpp"
#include "sliding_hold.hpp"

namespace plasmid::packing {

/// Ruins a few bins of a packing and recreates them, so as to leave less over. A kind's price grows while it is left
/// over, until it takes the place of boxes that are easier to pack.
class Repacker {
public:
    Repacker(const Cargo& cargo, BlockFiller& filler) : cargo_(cargo), filler_(filler) {
        for (std::size_t i = 0; i < noise_.size(); ++i)
            noise_[i] = portable::exp(0.5 * (2 * static_cast<double>(i) / static_cast<double>(noise_.size() - 1) - 1));
    }

    enum class Aim : Index {
        all,
        urgent,  ///< First what no other bin in stock would take.
        volume,  ///< Prices stay at the volumes, for when not everything can fit.
    };

    void begin(Packing start, double boxes_per_bin, Aim aim) {
        now = std::move(start);
        aim_ = aim;
        const bool by_volume = aim == Aim::volume;

        double volume = 0;
        double weight = 0;
        for (const Load& load : now.loads) {
            volume += volume_of(cargo_.order.bins[load.type].size);
            weight += static_cast<double>(cargo_.order.bins[load.type].max_weight);
        }
        // Where a bin holds few boxes, a large one is much harder to place than two of half its size.
        const double exponent = by_volume ? 1 : 1 + std::min(1.0, 8 / boxes_per_bin);
        base_.clear();
        for (const Kind& kind : cargo_.kinds)
            base_.push_back(
                urgency(kind) *
                portable::pow(std::max(kind.volume / volume, by_volume ? 0 : static_cast<double>(kind.weight) / weight),
                              exponent));
        price_ = base_;
        forget();
    }

    /// In volume, as far as it counts toward the aim.
    double left_over() const {
        double sum = 0;
        for (const Index kind : now.left) sum += cargo_.kinds[kind].volume * urgency(cargo_.kinds[kind]);
        return sum;
    }

    /// Drops what is no part of its state.
    void forget() {
        fixed_.ready.assign(now.loads.size(), false);
        sliding_.ready.assign(now.loads.size(), false);
    }

    /// Both moves return whether they were taken. This one puts boxes back one by one, dearest first.
    bool move_boxes(Random& random) {
        return cargo_.stacked() ? move_boxes(fixed_, random) : move_boxes(sliding_, random);
    }

    /// This one fills the spaces with blocks.
    bool move_blocks(Random& random) {
        choose_bins(random.chance(0.5) ? 1 : 2, random);
        std::vector<Index> boxes = now.left;
        const double before = price_of(boxes);
        double loaded = 0;
        for (std::size_t i = 0; i < chosen_.size(); ++i) {
            const Load& load = now.loads[chosen_[i]];
            const Index first = random.chance(0.5) ? random.below(load.blocks.size() + 1) : UINT32_MAX;
            const unsigned axis = random.below(3);
            const auto plane =
                static_cast<Length>(random.below(static_cast<Index>(cargo_.order.bins[load.type].size[axis])));
            const bool keeps_low = cargo_.stacked() || random.chance(0.5);
            ruin(fixed_.trial(i), load, boxes, [&](const Block& block) {
                loaded += price_[block.kind] * block.count;
                if (first != UINT32_MAX) return &block < load.blocks.data() + first;
                return keeps_low ? block.place.high[axis] <= plane : block.place.low[axis] >= plane;
            });
        }
        filler_.work += boxes.size();
        Lots lots = lots_of(std::move(boxes), [&](Index kind) { return price_[kind] * noise(random); });
        for (std::size_t i = 0; i < chosen_.size(); ++i) {
            Hold& hold = fixed_.trial(i);
            if (const auto& choices = filler_.choose(hold, lots, 1 + random.below(8)); !choices.empty()) {
                hold.place(choices.back().block);
                take(lots, choices.back().block);
            }
            filler_.fill(hold, lots);
        }
        boxes = boxes_of(lots);
        const bool taken = price_of(boxes) <= before + 0.002 * loaded * random.exponential();
        if (taken) {
            now.left = std::move(boxes);
            commit(fixed_);
        }
        for (std::size_t i = 0; i < std::min(now.left.size(), most_taken); ++i)
            raise(now.left[random.below(now.left.size())]);
        return taken;
    }

    void state(Archive& keep) { keep(now, base_, price_, aim_); }

    Packing now;

private:
    /// Of the boxes that are left over, in one move.
    static constexpr std::size_t most_taken = 12;

    template <class AnyHold>
    struct Holds {
        std::vector<AnyHold> trials, standing;
        std::vector<bool> ready;  ///< Whether a standing hold shows its load.

        AnyHold& trial(std::size_t i) {
            if (trials.size() <= i) trials.resize(i + 1);
            return trials[i];
        }
    };

    /// One number, since sorting these takes much of a move.
    struct Waiting {
        Waiting(double priority, Index kind, bool was_packed)
            : key((std::bit_cast<Word>(priority) >> 16U << 16U) | (kind << 1U) | (was_packed ? 1U : 0U)) {}

        Index kind() const { return (key & 0xFFFFU) >> 1U; }
        bool was_packed() const { return (key & 1U) != 0; }

        Word key;
        static_assert(Cargo::max_kinds < 0x8000);
    };

    double urgency(const Kind& kind) const { return aim_ == Aim::urgent ? kind.urgency : 1; }
    double noise(Random& random) const { return noise_[random.word() % noise_.size()]; }
    void raise(Index kind) { price_[kind] += aim_ == Aim::volume ? 0 : 0.02 * base_[kind]; }

    double price_of(std::span<const Index> boxes) const {
        return std::accumulate(boxes.begin(), boxes.end(), 0.0,
                               [&](double sum, Index kind) { return sum + price_[kind]; });
    }

    bool is_chosen(Index bin) const { return std::ranges::find(chosen_, bin) != chosen_.end(); }

    void choose_bins(std::size_t count, Random& random) {
        for (chosen_.clear(); chosen_.size() < std::min(count, now.loads.size());) {
            const Index bin = random.below(now.loads.size());
            if (!is_chosen(bin)) chosen_.push_back(bin);
        }
    }

    template <class AnyHold, class Keeps>
    void ruin(AnyHold& hold, const Load& load, std::vector<Index>& freed, const Keeps& keeps) {
        hold.reset(cargo_, load.type);
        for (const Block& block : load.blocks) {
            if (keeps(block) && hold.restore(block)) continue;
            for (Index box = 0; box < block.count; ++box) freed.push_back(block.kind);
        }
        filler_.work += 4 + 4 * hold.load().blocks.size();
    }

    template <class AnyHold>
    bool move_boxes(Holds<AnyHold>& holds, Random& random) {
        choose_bins(1 + random.below(3), random);
        waiting_.clear();
        const std::size_t taken = std::min(now.left.size(), most_taken);
        double limit = 0;
        for (std::size_t i = 0; i < taken; ++i) {
            if (taken < now.left.size()) std::swap(now.left[i], now.left[i + random.below(now.left.size() - i)]);
            const Index kind = now.left[i];
            raise(kind);
            limit += price_[kind];
            waiting_.emplace_back(price_[kind] * noise(random), kind, false);
        }
        limit *= 1 + 0.02 * random.uniform();
        boxes_.clear();
        for (std::size_t i = 0; i < chosen_.size(); ++i) {
            const double share = random.chance(0.7) ? 0 : random.uniform();
            ruin(holds.trial(i), now.loads[chosen_[i]], boxes_,
                 [&](const Block& /*block*/) { return share > 0 && random.chance(share); });
        }
        for (const Index kind : boxes_) waiting_.emplace_back(price_[kind] * noise(random), kind, true);
        std::ranges::sort(waiting_, std::greater{}, &Waiting::key);
        boxes_.clear();
        for (const Waiting& box : waiting_) {
            if (insert(holds, box, random)) continue;
            boxes_.push_back(box.kind());
            limit -= price_[box.kind()];
            if (limit < 0) return false;
        }
        now.left.erase(now.left.begin(), now.left.begin() + static_cast<std::ptrdiff_t>(taken));
        now.left.insert(now.left.end(), boxes_.begin(), boxes_.end());
        commit(holds);
        return true;
    }

    /// Into a ruined bin; or, for a box that had a place, into one of a few others as they stand.
    template <class AnyHold>
    bool insert(Holds<AnyHold>& holds, const Waiting& box, Random& random) {
        const std::vector<Triple>& own = cargo_.kinds[box.kind()].shapes;
        const std::size_t first = own.size() == 1 ? 0 : random.below(own.size());
        const auto room_in = [&](const AnyHold& hold) {
            filler_.work += 2 + hold.load().blocks.size() * own.size() / 4;
            auto room = room_for(cargo_, hold, box.kind(), std::span(own).subspan(first));
            return room || first == 0 ? room : room_for(cargo_, hold, box.kind(), std::span(own).first(first));
        };
        for (std::size_t i = 0; i < chosen_.size(); ++i) {
            if (const auto room = room_in(holds.trials[i])) {
                holds.trials[i].place(*room);
                return true;
            }
        }
        if (!box.was_packed()) return false;
        const auto bins = static_cast<Index>(now.loads.size());
        for (Index tried = 0, bin = random.below(bins); tried < std::min<Index>(bins, 8);
             ++tried, bin = bin + 1 == bins ? 0 : bin + 1) {
            const AnyHold* hold = is_chosen(bin) ? nullptr : standing(holds, bin);
            const auto room = hold == nullptr ? std::nullopt : room_in(*hold);
            if (!room) continue;
            (holds.trial(chosen_.size()) = *hold).place(*room);
            chosen_.push_back(bin);
            return true;
        }
        return false;
    }

    /// Null if such a hold cannot show the load.
    template <class AnyHold>
    const AnyHold* standing(Holds<AnyHold>& holds, Index bin) {
        if (!holds.ready[bin]) {
            std::vector<Index> freed;
            holds.standing.resize(now.loads.size());
            ruin(holds.standing[bin], now.loads[bin], freed, [](const Block& /*block*/) { return true; });
            holds.ready[bin] = true;
        }
        return holds.standing[bin].load().boxes == now.loads[bin].boxes ? &holds.standing[bin] : nullptr;
    }

    template <class AnyHold>
    void commit(Holds<AnyHold>& holds) {
        holds.standing.resize(now.loads.size());
        for (std::size_t i = 0; i < chosen_.size(); ++i) {
            const Index bin = chosen_[i];
            if constexpr (requires { holds.trials[i].settle(); }) holds.trials[i].settle();
            now.loads[bin] = holds.trials[i].load();
            std::swap(holds.standing[bin], holds.trials[i]);
            fixed_.ready[bin] = sliding_.ready[bin] = false;
            holds.ready[bin] = true;
        }
    }

    const Cargo& cargo_;
    BlockFiller& filler_;
    std::array<double, 1024> noise_{};
    std::vector<double> base_, price_;
    Aim aim_ = Aim::all;
    Holds<Hold> fixed_;
    Holds<SlidingHold> sliding_;
    std::vector<Index> chosen_, boxes_;
    std::vector<Waiting> waiting_;
};

}  // namespace plasmid::packing
