#pragma once

#include "empty_spaces.hpp"
#include "stacks.hpp"

namespace plasmid::packing {

/// A bin while it is being packed, in which each block stays where it is put. It keeps every rule.
class Hold {
public:
    void reset(const Cargo& cargo, Index type) {
        cargo_ = &cargo;
        size_ = triple(cargo.order.bins[type].size);
        load_.clear(type);
        spaces.reset(size_);
        tops_.clear();
        stacks_.clear();
    }

    const Load& load() const { return load_; }
    Triple size() const { return size_; }
    Weight capacity(const Cuboid& floor) const { return stacks_.capacity(floor); }

    /// Calls visit(floor) for the parts of a space's floor on which something might rest: each top, and all together.
    template <class Visit>
    void for_each_floor(const Cuboid& space, const Visit& visit) const {
        if (!needs_support(space)) return visit(space);
        Cuboid whole{space.high, space.low};
        std::int64_t largest = 0;
        for (const Cuboid& top : tops_at(space.low[2])) {
            if (!top.shades(space)) continue;
            const Cuboid floor = top.common(space);
            whole = {lesser(whole.low, floor.low), greater(whole.high, floor.high)};
            largest = std::max(largest, floor.base());
            visit(floor);
        }
        if (largest > 0 && whole.base() > largest) visit(whole);
    }

    /// Where something of this size goes in a space: at the floor's low corner, or at its high side on the `far` axes.
    static Triple anchor(const Cuboid& space, const Cuboid& floor, Triple size, Triple far) {
        return greater(space.low, lesser(far != 0 ? floor.high - size : floor.low, space.high - size));
    }

    /// For a block in an empty place, within the bin's weight limit: whether it has its support, and is borne.
    bool admits(const Block& block) const {
        if (needs_support(block.place) && support_of(block.place) < block.place.base()) {
            bool supported = true;
            block.for_each_stack([&](const Cuboid& stack) {
                supported = supported && !exceeds(cargo_->order.support * static_cast<double>(stack.base()),
                                                  static_cast<double>(support_of(stack)));
            });
            if (!supported) return false;
        }
        return !cargo_->limits_loads || stacks_.bear(block, cargo_->kinds[block.kind]);
    }

    void place(const Block& block) {
        const Kind& kind = cargo_->kinds[block.kind];
        load_.add(block, kind);
        if (cargo_->limits_loads) stacks_.add(block, kind);
        if (cargo_->order.support > 0)
            tops_.insert(std::ranges::upper_bound(tops_, block.place.high[2], {}, height), block.place);
        spaces.cut(block.place, [&](const Cuboid& piece) {
            return within(cargo_->least, piece.size()) && (!needs_support(piece) || support_of(piece) > 0);
        });
    }

    /// Puts a block back where it was, if it still may be there.
    bool restore(const Block& block) {
        const bool admitted = admits(block);
        if (admitted) place(block);
        return admitted;
    }

    /// The place for one box, in any of these shapes, that leaves it farthest from the bin's upper corner at the door.
    std::optional<Block> find(Index kind, std::span<const Triple> shapes) const {
        std::optional<Block> best;
        double farthest = -1;
        const auto distance = [&](Triple high) {
            const Triple gap = size_ - high;
            return static_cast<double>(gap[0]) * gap[0] + static_cast<double>(gap[1]) * gap[1] +
                   static_cast<double>(gap[2]) * gap[2];
        };
        for (const Cuboid& space : spaces.each()) {
            if (!within(cargo_->kinds[kind].least, space.size())) continue;
            for (const Triple box : shapes) {
                if (!within(box, space.size()) || distance(space.low + box) <= farthest) continue;
                for_each_floor(space, [&](const Cuboid& floor) {
                    const Block block = cargo_->block(kind, box, anchor(space, floor, box, Triple{}));
                    if (distance(block.place.high) <= farthest || !admits(block)) return;
                    farthest = distance(block.place.high);
                    best = block;
                });
            }
        }
        return best;
    }

    EmptySpaces spaces;

private:
    static Length height(const Cuboid& top) { return top.high[2]; }
    bool needs_support(const Cuboid& place) const { return place.low[2] > 0 && cargo_->order.support > 0; }

    std::span<const Cuboid> tops_at(Length z) const {
        const auto found = std::ranges::equal_range(tops_, z, {}, height);
        return {found.begin(), found.end()};
    }

    std::int64_t support_of(const Cuboid& place) const {
        std::int64_t area = 0;
        for (const Cuboid& top : tops_at(place.low[2])) area += top.shades(place) ? top.common(place).base() : 0;
        return area;
    }

    const Cargo* cargo_ = nullptr;
    Triple size_{};
    Load load_;
    std::vector<Cuboid> tops_;  ///< The blocks, by the height of their tops.
    Stacks stacks_;
};

}  // namespace plasmid::packing
