#pragma once

#include "cargo.hpp"

namespace plasmid::packing {

/// A bin of a few blocks that need no support. It fixes only which block is before which on one axis, so that blocks
/// slide aside for a newcomer. That finds room far more often than fixed places do.
class SlidingHold {
public:
    static constexpr Index most_blocks = 32;

    /// A box, with the bounds within which it clears every block that slides away from it.
    struct Opening {
        Index kind;
        Triple box;
        Cuboid bounds;
    };

    void reset(const Cargo& cargo, Index type) {
        cargo_ = &cargo;
        size_ = triple(cargo.order.bins[type].size);
        load_.clear(type);
        nodes_.clear();
    }

    /// The places of its blocks hold once `settle` has run.
    const Load& load() const { return load_; }

    void settle() {
        for (std::size_t i = 0; i < nodes_.size(); ++i)
            load_.blocks[i].place = {nodes_[i].end - nodes_[i].size, nodes_[i].end};
    }

    /// Puts back a block beside those that were put back before.
    bool restore(const Block& block) {
        if (nodes_.size() == most_blocks) return false;
        link(block, [&](Index other) {
            const Cuboid& place = load_.blocks[other].place;
            return std::pair(block.place.low - place.high, place.low - block.place.high);
        });
        return true;
    }

    std::optional<Opening> find(Index kind, std::span<const Triple> shapes) const {
        for (const Triple box : shapes) {
            Opening opening{kind, box, {Triple{}, size_}};
            int patience = 200;
            if (nodes_.size() < most_blocks && within(box, size_) && narrow(0, opening.bounds, box, patience))
                return opening;
        }
        return std::nullopt;
    }

    void place(const Opening& opening) {
        link(cargo_->block(opening.kind, opening.box, Triple{}), [&](Index other) {
            const Triple before = opening.bounds.low - nodes_[other].end;
            // What can be before it on an axis never comes after it there, so that no order runs in a circle.
            return std::pair(before, before >= 0 ? Triple{} - 1 : nodes_[other].start - opening.bounds.high);
        });
    }

private:
    struct Node {
        Triple end;    ///< The earliest that it can end.
        Triple start;  ///< The latest that it can start.
        Triple size;
        std::array<std::uint32_t, 3> before, after;  ///< Sets of nodes.
    };

    /// Of the six sides, low ones first, the one with the highest number.
    static unsigned highest(unsigned sides, Triple low, Triple high) {
        const std::array<Length, 6> numbers{low[0], low[1], low[2], high[0], high[1], high[2]};
        std::int64_t best = std::numeric_limits<std::int64_t>::min();
        // No branches, as they could not be foreseen.
        for (unsigned side = 0; side < 6; ++side)
            best = std::max(best, std::int64_t{numbers[side]} * 8 + side + (std::int64_t{(sides >> side) & 1U} << 40U));
        return static_cast<unsigned>(best & 7);
    }

    /// Shrinks the bounds to one side of each block in their way, trying the tightest side first.
    bool narrow(std::size_t first, Cuboid& bounds, Triple box, int& patience) const {
        while (first < nodes_.size() && !bounds.cuts({nodes_[first].start, nodes_[first].end})) ++first;
        if (first == nodes_.size()) return true;
        const Node& node = nodes_[first];
        const Triple after = bounds.high - node.end - box;
        const Triple before = node.start - bounds.low - box;
        for (unsigned sides = axes(~after) | (axes(~before) << 3U); sides != 0 && --patience > 0;) {
            const unsigned side = highest(sides, -after, -before);
            sides &= ~(1U << side);
            Cuboid narrower{with_axis(bounds.low, side, node.end), with_axis(bounds.high, side - 3, node.start)};
            if (!narrow(first + 1, narrower, box, patience)) continue;
            bounds = narrower;
            return true;
        }
        return false;
    }

    /// gaps(other) gives, on each axis, the room to spare if the other is before the block, and if it is after.
    template <class Gaps>
    void link(const Block& block, const Gaps& gaps) {
        const auto own = static_cast<Index>(nodes_.size());
        const Triple size = block.place.size();
        Node node{size, size_ - size, size, {}, {}};
        for (Index other = 0; other < own; ++other) {
            const auto [before, after] = gaps(other);
            const unsigned side = highest(axes(~before) | (axes(~after) << 3U), before, after);
            if (side < 3) {
                node.before[side] |= 1U << other;
                nodes_[other].after[side] |= 1U << own;
                node.end = with_axis(node.end, side, greater(node.end, nodes_[other].end + size));
            } else {
                node.after[side - 3] |= 1U << other;
                nodes_[other].before[side - 3] |= 1U << own;
                node.start = with_axis(node.start, side - 3, lesser(node.start, nodes_[other].start - size));
            }
        }
        nodes_.push_back(node);
        load_.add(block, cargo_->kinds[block.kind]);
        for (unsigned axis = 0; axis < 3; ++axis) {
            push_after(node, axis);
            push_before(node, axis);
        }
    }

    void push_after(const Node& node, unsigned axis) {
        for (std::uint32_t set = node.after[axis]; set != 0; set &= set - 1) {
            Node& next = nodes_[static_cast<std::size_t>(std::countr_zero(set))];
            if (node.end[axis] + next.size[axis] <= next.end[axis]) continue;
            next.end = with_axis(next.end, axis, node.end + next.size);
            push_after(next, axis);
        }
    }

    void push_before(const Node& node, unsigned axis) {
        for (std::uint32_t set = node.before[axis]; set != 0; set &= set - 1) {
            Node& next = nodes_[static_cast<std::size_t>(std::countr_zero(set))];
            if (node.start[axis] - next.size[axis] >= next.start[axis]) continue;
            next.start = with_axis(next.start, axis, node.start - next.size);
            push_before(next, axis);
        }
    }

    const Cargo* cargo_ = nullptr;
    Triple size_{};
    Load load_;
    std::vector<Node> nodes_;
};

}  // namespace plasmid::packing
