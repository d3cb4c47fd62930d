#pragma once

#include "gaps.hpp"
#include "hold.hpp"
#include "lots.hpp"

namespace plasmid::packing {

/// Fills a bin space by space with blocks of equal boxes. Blocks are judged after Araya, Guerrero and Nunez: by their
/// worth, by how snugly they fit and by how much of the space stays usable, with a bias to few and large boxes.
class BlockFiller {
public:
    struct Choice {
        double score;
        Block block;
    };

    explicit BlockFiller(const Cargo& cargo)
        : cargo_(cargo), far_axes_(cargo.stacked() ? Triple{0, -1, 0, 0} : Triple{-1, -1, -1, 0}) {
        for (const Kind& kind : cargo.kinds) {
            while (by_count_.size() <= kind.boxes.size())
                by_count_.push_back(portable::pow(static_cast<double>(by_count_.size()), 0.8));
        }
        if (!cargo.kinds.empty()) density_ = cargo.weight / cargo.volume(cargo.everything);
        for (unsigned axis = 0; axis < 3; ++axis) gaps_[axis] = Gaps(cargo, axis);
    }

    /// The best few blocks, best first, for the next space that takes any. None if the bin is full.
    const std::vector<Choice>& choose(Hold& hold, const Lots& lots, std::size_t wanted) {
        choices_.clear();
        wanted_ = wanted;
        while (choices_.empty() && !lots.empty()) {
            const std::optional<std::size_t> next = next_space(hold);
            if (!next) break;
            const Cuboid space = hold.spaces.each()[*next];
            hold.for_each_floor(space, [&](const Cuboid& floor) {
                const Triple far = far_axes_ & (hold.size() - floor.high < floor.low);
                try_lots({hold, space, floor, far, with_axis(floor.size(), 2, space.size()), hold.capacity(floor)},
                         lots);
            });
            if (!choices_.empty()) break;
            cargo_.order.support > 0 ? hold.spaces.set_idle(*next) : hold.spaces.remove(*next);
        }
        return choices_;
    }

    /// Always takes the best block.
    void fill(Hold& hold, Lots& lots) {
        while (!choose(hold, lots, 1).empty()) {
            hold.place(choices_[0].block);
            take(lots, choices_[0].block);
        }
    }

    /// Counts about 20 ns of effort as one.
    std::uint64_t work = 0;

private:
    using Wide = double __attribute__((vector_size(32)));

    struct Site {
        const Hold& hold;
        Cuboid space, floor;
        Triple far;
        Triple room;  ///< Above the floor.
        Weight capacity;
    };

    /// The one nearest to a corner of the bin, and of those the largest.
    std::optional<std::size_t> next_space(const Hold& hold) {
        std::optional<std::size_t> best;
        std::pair<std::int64_t, double> least;
        const auto spaces = hold.spaces.each();
        for (std::size_t i = 0; i < spaces.size(); ++i) {
            if (spaces[i].idle) continue;
            const Triple gap = far_axes_ != 0 ? lesser(spaces[i].low, hold.size() - spaces[i].high) : spaces[i].low;
            const std::int64_t distance = std::int64_t{gap[0]} + gap[1] + gap[2];
            if (best && distance > least.first) continue;
            const std::pair key(distance, -volume_of(spaces[i].size()));
            if (best && key >= least) continue;
            least = key;
            best = i;
        }
        work += 8 + spaces.size() / 2;
        return best;
    }

    double bar() const { return choices_.size() < wanted_ ? 0 : choices_.back().score; }

    static Triple scaled(Triple lengths, double factor) {
        return __builtin_convertvector(__builtin_convertvector(lengths, Wide) * factor, Triple);
    }

    static Triple quotient(Triple lengths, Triple box) {
        return __builtin_convertvector(
            __builtin_convertvector(lengths, Wide) / __builtin_convertvector(box | Triple{0, 0, 0, 1}, Wide), Triple);
    }

    /// From the largest boxes, until enough of them have fitted or been refused.
    void try_lots(const Site& site, const Lots& lots) {
        Triple reach = site.space.size();
        if (cargo_.order.support >= 0.5) reach = lesser(reach, scaled(site.room, 1 / cargo_.order.support) + 1);
        const double volume = volume_of(reach) * (1 + 1e-9);
        refusals_ = 0;
        auto lot = std::ranges::partition_point(
            lots, [&](const Lot& large) { return cargo_.kinds[large.kind].volume > volume; });
        work += static_cast<std::uint64_t>(lots.end() - lot) / 8;
        for (int tried = 0; lot != lots.end() && tried < 200 && refusals_ < 100; ++lot) {
            const Kind& kind = cargo_.kinds[lot->kind];
            if (!within(kind.least, reach) || kind.weight > site.capacity) continue;
            const Index most = cargo_.weight_allows(site.hold.load(), kind, lot->count);
            tried += choices_.empty() ? 0 : 1;
            for (const Triple box : kind.shapes) {
                if (lot->worth * by_count_[most] <= bar()) break;
                if (within(box, reach)) try_shape(site, *lot, box, static_cast<Length>(most));
            }
        }
    }

    void try_shape(const Site& site, const Lot& lot, Triple box, Length most) {
        ++work;
        const Kind& kind = cargo_.kinds[lot.kind];
        const Length borne =
            kind.weight * most <= site.capacity ? most : static_cast<Length>(site.capacity / kind.weight);
        const Triple stackable{longest, longest, std::min(kind.most_stacked, borne), 0};
        const auto try_within = [&](Triple fitting) {
            // More than the floor surely bears may do if it spreads over many boxes, but finding that out is slow.
            const int before = refusals_;
            const bool spreads = borne < most && refusals_ < 4;
            if (spreads) try_counts(site, lot, box, fitting, most);
            if (!spreads || refusals_ > before) try_counts(site, lot, box, fitting, borne);
        };
        const Triple inside = lesser(quotient(site.room, box), stackable);
        if (all(inside > 0)) try_within(inside);
        if (within(site.space.size(), site.room)) return;
        const Triple over = lesser(
            quotient(lesser(site.room + scaled(box, 1 - cargo_.order.support), site.space.size()), box), stackable);
        if (all(over > 0) && !within(over, inside)) try_within(over);
    }

    /// Tries blocks of at most `fitting` boxes along each axis, and `most` in all.
    void try_counts(const Site& site, const Lot& lot, Triple box, Triple fitting, Length most) {
        const double whole = volume_of(fitting);
        if (wanted_ > 1 && whole <= 512 && refusals_ < 50) {
            for (Triple counts{1, 1, 1, 0}; counts[0] <= fitting[0]; ++counts[0]) {
                for (counts[1] = 1; counts[1] <= fitting[1]; ++counts[1]) {
                    for (counts[2] = 1; counts[2] <= fitting[2] && volume_of(counts) <= most; ++counts[2])
                        offer(site, lot, box, counts);
                }
            }
        } else if (whole <= most || most == 1) {
            offer(site, lot, box, most == 1 ? Triple{1, 1, 1, 0} : fitting);
        } else {
            constexpr std::array<std::array<unsigned, 3>, 6> orders{
                {{2, 1, 0}, {1, 2, 0}, {2, 0, 1}, {0, 2, 1}, {1, 0, 2}, {0, 1, 2}}};
            for (const auto& order : orders) {
                Size counts{};
                Length left = most;
                for (const unsigned axis : order) left /= counts[axis] = std::min(fitting[axis], left);
                offer(site, lot, box, triple(counts));
            }
        }
    }

    /// A weak block wastes the height above it that it cannot bear. But weak boxes must go somewhere, so they come
    /// first wherever they waste nothing.
    double load_factor(const Site& site, const Kind& kind, Triple box, Length layers) const {
        const auto lacking = [&](Weight spare, Length height) {
            const double wanted = density_ * volume_of(Triple{box[0], box[1], height, 0});
            return static_cast<double>(spare) >= wanted ? 0 : 1 - static_cast<double>(spare) / wanted;
        };
        const Length above = site.room[2] - box[2] * layers;
        const double usable = 1 - lacking(kind.max_load - kind.weight * (layers - 1), above) * above / site.room[2];
        return usable * usable * usable * usable * (1 + 4 * lacking(kind.max_load, site.hold.size()[2]));
    }

    void offer(const Site& site, const Lot& lot, Triple box, Triple counts) {
        ++work;
        double score = lot.worth *
                       by_count_[static_cast<std::size_t>(counts[0]) * static_cast<std::size_t>(counts[1] * counts[2])];
        if (score <= bar()) return;
        const Triple size = box * counts;
        const Triple gap = greater(site.room - size, Triple{});
        double surface = 0;
        double snug = 0;
        double usable = 1;
        for (unsigned axis = 0; axis < 3; ++axis) {
            const double face = static_cast<double>(size[(axis + 1) % 3]) * size[(axis + 2) % 3];
            surface += 2 * face;
            snug += gap[axis] <= 0.04 * size[axis] ? 2 * face : face;
            usable *= site.room[axis] - gap[axis] + gaps_[axis](gap[axis]);
        }
        const double contact = snug * snug / (surface * surface);
        usable /= volume_of(site.room);
        if (cargo_.limits_loads) usable *= load_factor(site, cargo_.kinds[lot.kind], box, counts[2]);
        score *= contact * contact * usable;
        if (score <= bar()) return;
        const Block block = cargo_.block(lot.kind, box, Hold::anchor(site.space, site.floor, size, site.far), counts);
        work += cargo_.stacked() ? 3U : 0U;
        if (!site.hold.admits(block)) {
            ++refusals_;
            return;
        }
        const auto same = [&](const Choice& other) {
            return other.block.kind == lot.kind && other.block.place.holds(block.place) &&
                   other.block.count == block.count;
        };
        if (std::ranges::any_of(choices_, same)) return;
        if (choices_.size() == wanted_) choices_.pop_back();
        choices_.insert(std::ranges::upper_bound(choices_, score, std::greater{}, &Choice::score), {score, block});
    }

    const Cargo& cargo_;
    Triple far_axes_;  ///< Those on which a bin is filled from both ends. A real load starts at the wall and the floor.
    std::vector<double> by_count_;
    std::array<Gaps, 3> gaps_;
    double density_ = 0;
    int refusals_ = 0;  ///< Of blocks at the present site.
    std::size_t wanted_ = 1;
    std::vector<Choice> choices_;
};

}  // namespace plasmid::packing
