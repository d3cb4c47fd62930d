#pragma once

#include <set>

#include "common/ordering.hpp"
#include "order.hpp"

namespace plasmid::packing {

/// Puts a bin's boxes in an order in which they can be loaded: each after those that it rests on, and after those
/// beneath it and between it and the wall at x = 0. Where boxes interlock, only the first rule holds.
class LoadingOrder {
public:
    static void sort(std::vector<Placed>& boxes) {
        std::ranges::sort(boxes, {}, [](const Placed& box) { return std::tuple(box.at[0], box.at[2], box.at[1]); });
        LoadingOrder order(boxes);
        std::vector<Placed> sorted;
        sorted.reserve(boxes.size());
        while (sorted.size() < boxes.size()) sorted.push_back(boxes[order.next()]);
        boxes = std::move(sorted);
    }

private:
    struct Node {
        std::vector<std::pair<Index, bool>> later;  ///< With whether each rests on this one.
        Index supports = 0, obstacles = 0;          ///< That are not loaded yet. Supports are obstacles too.
        bool loaded = false;
    };

    explicit LoadingOrder(const std::vector<Placed>& boxes) : nodes_(boxes.size()) {
        std::vector<Index> across;
        set_to_range(across, static_cast<Index>(boxes.size()));
        const std::size_t along = sweep_axis(boxes);
        std::ranges::sort(across, {}, [&](Index box) { return boxes[box].at[along]; });
        for (auto a = across.begin(); a != across.end(); ++a) {
            const std::int64_t reach = boxes[*a].at[along] + std::int64_t{boxes[*a].size[along]} * (along == 1 ? 1 : 2);
            for (auto b = a + 1; b != across.end() && boxes[*b].at[along] < reach; ++b) relate(boxes, *a, *b);
        }
        for (Index box = 0; box < nodes_.size(); ++box) enlist(box);
    }

    /// Only boxes that are near each other, since the others follow through those between, or by their x.
    void relate(const std::vector<Placed>& boxes, Index a, Index b) {
        const auto gap = [&](Index first, Index second, std::size_t axis) {
            return boxes[second].at[axis] - boxes[first].at[axis] - boxes[first].size[axis];
        };
        const auto apart = [&](std::size_t axis) { return gap(a, b, axis) >= 0 || gap(b, a, axis) >= 0; };
        if (apart(1) || (apart(0) && apart(2))) return;
        const std::size_t axis = apart(0) ? 0 : 2;
        if (gap(a, b, axis) < 0) std::swap(a, b);
        if (gap(a, b, axis) >= boxes[a].size[axis]) return;
        const bool rests = axis == 2 && gap(a, b, axis) == 0;
        nodes_[a].later.emplace_back(b, rests);
        nodes_[b].supports += rests ? 1 : 0;
        ++nodes_[b].obstacles;
    }

    void enlist(Index box) {
        if (nodes_[box].loaded || nodes_[box].supports > 0) return;
        supported_.insert(box);
        if (nodes_[box].obstacles == 0) clear_.insert(box);
    }

    Index next() {
        const Index box = *(clear_.empty() ? supported_ : clear_).begin();
        clear_.erase(box);
        supported_.erase(box);
        nodes_[box].loaded = true;
        for (const auto& [other, rests] : nodes_[box].later) {
            nodes_[other].supports -= rests ? 1 : 0;
            if (--nodes_[other].obstacles == 0 || rests) enlist(other);
        }
        return box;
    }

    std::vector<Node> nodes_;
    std::set<Index> supported_, clear_;
};

}  // namespace plasmid::packing
