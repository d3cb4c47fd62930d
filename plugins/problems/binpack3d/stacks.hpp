#pragma once

#include "cargo.hpp"

namespace plasmid::packing {

/// What each stack of boxes in a bin can still bear. A box weighs in full on all that it rests on, so the lowest of a
/// stack is the one that counts.
class Stacks {
public:
    void clear() {
        stacks_.clear();
        bearers_.clear();
        by_top_.clear();
        by_bottom_.clear();
    }

    /// The weight that may surely be put on a floor, wherever on it.
    Weight capacity(const Cuboid& floor) const {
        Weight least = no_limit;
        for (const Level& below : at(by_top_, floor.low[2])) {
            if (stacks_[below.stack].place.shades(floor)) least = std::min(least, stacks_[below.stack].capacity);
        }
        return least;
    }

    /// A block may not touch the underside of another, which would move weights that are already counted.
    bool bear(const Block& block, const Kind& kind) const {
        if (std::ranges::any_of(at(by_bottom_, block.place.high[2]),
                                [&](const Level& above) { return stacks_[above.stack].place.shades(block.place); }))
            return false;
        const Weight weight = stack_weight(block, kind);
        const Weight sure = capacity(block.place);
        if (weight > sure || kind.weight * block.count <= sure) return weight <= sure;
        gather(block);
        bool borne = true;
        added_.assign(stacks_.size(), 0);
        block.for_each_stack([&](const Cuboid& stack) {
            if (!borne) return;
            for_each_bearer(stack, [&](Index below) {
                added_[below] += weight;
                borne = borne && added_[below] <= stacks_[below].spare;
            });
        });
        return borne;
    }

    void add(const Block& block, const Kind& kind) {
        gather(block);
        const Weight weight = stack_weight(block, kind);
        auto changed = static_cast<Index>(stacks_.size());
        block.for_each_stack([&](const Cuboid& stack) {
            for_each_bearer(stack, [&](Index below) {
                stacks_[below].spare -= weight;
                changed = std::min(changed, below);
            });
            const auto first = static_cast<Index>(bearers_.size());
            std::ranges::copy_if(beneath_, std::back_inserter(bearers_),
                                 [&](Index below) { return stacks_[below].place.shades(stack); });
            enter(by_top_, stack.high[2]);
            enter(by_bottom_, stack.low[2]);
            stacks_.push_back(
                {stack, kind.max_load - (weight - kind.weight), 0, first, static_cast<Index>(bearers_.size())});
        });
        for (Stack& stack : std::span(stacks_).subspan(changed)) {
            stack.capacity = stack.spare;
            for (Index next = stack.first; next < stack.end; ++next)
                stack.capacity = std::min(stack.capacity, stacks_[bearers_[next]].capacity);
        }
    }

private:
    struct Stack {
        Cuboid place;
        Weight spare;
        Weight capacity;   ///< The least spare of it and of all beneath it.
        Index first, end;  ///< Its direct bearers.
    };

    struct Level {
        Length z;
        Index stack;
    };

    static Weight stack_weight(const Block& block, const Kind& kind) {
        return kind.weight * (block.place.size()[2] / block.box[2]);
    }

    static std::span<const Level> at(const std::vector<Level>& levels, Length z) {
        const auto found = std::ranges::equal_range(levels, z, {}, &Level::z);
        return {found.begin(), found.end()};
    }

    void enter(std::vector<Level>& levels, Length z) const {
        levels.insert(std::ranges::upper_bound(levels, z, {}, &Level::z), {z, static_cast<Index>(stacks_.size())});
    }

    /// Finds the stacks directly beneath a block.
    void gather(const Block& block) const {
        beneath_.clear();
        for (const Level& below : at(by_top_, block.place.low[2])) {
            if (stacks_[below.stack].place.shades(block.place)) beneath_.push_back(below.stack);
        }
    }

    /// Visits each stack on which this one rests, directly or not, once.
    template <class Visit>
    void for_each_bearer(const Cuboid& stack, const Visit& visit) const {
        seen_.resize(stacks_.size());
        ++round_;
        const auto reach = [&](Index below) {
            if (std::exchange(seen_[below], round_) != round_) open_.push_back(below);
        };
        for (const Index below : beneath_) {
            if (stacks_[below].place.shades(stack)) reach(below);
        }
        while (!open_.empty()) {
            const Index below = open_.back();
            open_.pop_back();
            visit(below);
            for (Index next = stacks_[below].first; next < stacks_[below].end; ++next) reach(bearers_[next]);
        }
    }

    std::vector<Stack> stacks_;
    std::vector<Index> bearers_;
    std::vector<Level> by_top_, by_bottom_;
    mutable std::vector<Index> beneath_, open_;
    mutable std::vector<Weight> added_;
    mutable std::vector<std::uint64_t> seen_;
    mutable std::uint64_t round_ = 0;
};

}  // namespace plasmid::packing
