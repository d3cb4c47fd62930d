#pragma once

#include "order.hpp"

namespace plasmid::packing {

/// Judges a plan by the order alone. It uses nothing of the packer, so that a fault of one cannot hide in the other.
class Checker {
public:
    Checker(const Order& order, const Plan& plan) : order_(order) {
        std::vector<Index> seen(order.boxes.size());
        std::vector<Index> used(order.bins.size());
        for (const Index box : plan.unpacked) ++seen[box];
        for (const LoadedBin& bin : plan.bins) {
            for (const Placed& placed : bin.boxes) ++seen[placed.box];
            if (++used[bin.type] > order.bins[bin.type].count) fault(bin.boxes[0], "is in a bin that is not in stock");
            check_bin(order.bins[bin.type], bin.boxes);
        }
        for (Index box = 0; box < seen.size(); ++box) {
            if (seen[box] != 1) fault({box, {}, {}}, "is not listed exactly once");
        }
    }

    std::uint64_t faults() const { return faults_; }
    const std::string& first_fault() const { return first_; }

private:
    static std::int64_t shared(const Placed& a, const Placed& b, std::size_t axis) {
        return std::int64_t{std::min(a.at[axis] + a.size[axis], b.at[axis] + b.size[axis])} -
               std::max(a.at[axis], b.at[axis]);
    }

    static bool lies_as_allowed(const Item& item, Size size) {
        if (!item.turns) return size == item.size;
        bool upright = false;
        for (std::size_t side = 0; side < 3; ++side)
            upright = upright || (item.may_be_vertical[side] && item.size[side] == size[2]);
        return upright && std::ranges::is_permutation(size, item.size);
    }

    void check_bin(const BinType& type, std::vector<Placed> boxes) {
        const std::size_t along = sweep_axis(boxes);
        std::ranges::sort(boxes, {}, [&](const Placed& box) { return std::pair(box.at[along], box.box); });
        find_contacts(boxes, along);
        Weight weight = 0;
        for (Index i = 0; i < boxes.size(); ++i) {
            const Placed& box = boxes[i];
            const Item& item = order_.item_of(box.box);
            for (std::size_t axis = 0; axis < 3; ++axis) {
                if (box.at[axis] < 0 || box.at[axis] + box.size[axis] > type.size[axis])
                    fault(box, "sticks out of its bin");
            }
            if (!lies_as_allowed(item, box.size)) fault(box, "is turned as it may not be");
            const double base = static_cast<double>(box.size[0]) * box.size[1];
            if (box.at[2] > 0 && exceeds(order_.support * base, static_cast<double>(resting_[i])))
                fault(box, "lacks support");
            if (item.max_load != no_limit && weight_on(boxes, i) > item.max_load) fault(box, "bears too much");
            weight += item.weight;
        }
        if (weight > type.max_weight) fault(boxes[0], "is in a bin that is too heavy");
    }

    /// The boxes are in order along that axis.
    void find_contacts(const std::vector<Placed>& boxes, std::size_t along) {
        resting_.assign(boxes.size(), 0);
        carried_.assign(boxes.size(), {});
        counted_for_.assign(boxes.size(), UINT32_MAX);
        for (Index i = 0; i < boxes.size(); ++i) {
            for (Index j = i + 1; j < boxes.size() && shared(boxes[i], boxes[j], along) >= (along == 2 ? 0 : 1); ++j) {
                const std::int64_t length = shared(boxes[i], boxes[j], 0);
                const std::int64_t width = shared(boxes[i], boxes[j], 1);
                const std::int64_t height = shared(boxes[i], boxes[j], 2);
                if (length <= 0 || width <= 0 || height < 0) continue;
                if (height > 0) {
                    fault(boxes[j], "overlaps another");
                    continue;
                }
                const auto [lower, upper] = boxes[i].at[2] < boxes[j].at[2] ? std::pair(i, j) : std::pair(j, i);
                resting_[upper] += length * width;
                carried_[lower].push_back(upper);
            }
        }
    }

    /// The whole weight of each box that rests on this one, directly or through others.
    Weight weight_on(const std::vector<Placed>& boxes, Index bearer) {
        Weight sum = 0;
        for (std::vector<Index> open{bearer}; !open.empty();) {
            const Index lower = open.back();
            open.pop_back();
            for (const Index upper : carried_[lower]) {
                if (std::exchange(counted_for_[upper], bearer) == bearer) continue;
                sum += order_.item_of(boxes[upper].box).weight;
                open.push_back(upper);
            }
        }
        return sum;
    }

    void fault(const Placed& box, const char* what) {
        if (faults_++ == 0) first_ = text("a box ", quote(order_.item_of(box.box).name), ' ', what);
    }

    const Order& order_;
    std::uint64_t faults_ = 0;
    std::string first_;
    std::vector<std::int64_t> resting_;  ///< The area on which each box rests.
    std::vector<std::vector<Index>> carried_;
    std::vector<Index> counted_for_;
};

}  // namespace plasmid::packing
