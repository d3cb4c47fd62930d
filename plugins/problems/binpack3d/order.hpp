#pragma once

#include <algorithm>
#include <array>
#include <plasmid/plasmid.hpp>

namespace plasmid::packing {

/// Lengths and weights are whole numbers of a small unit, so that what fits exactly does fit.
using Length = std::int32_t;
using Weight = std::int64_t;
using Size = std::array<Length, 3>;  ///< Along x, y and z, which is up.

inline constexpr Length longest = 1'000'000'000;
inline constexpr Weight no_limit = std::numeric_limits<Weight>::max();
inline constexpr double weight_scale = 1e6;
inline constexpr Index max_boxes = 100'000;

inline double volume_of(Size size) { return static_cast<double>(size[0]) * size[1] * size[2]; }

/// One row of the order.
struct Item {
    std::string name;
    std::array<double, 3> given{};  ///< In the user's unit.
    Index quantity = 1;
    Weight weight = 0;
    Weight max_load = no_limit;
    std::array<bool, 3> may_be_vertical{true, true, true};
    bool turns = true;  ///< About the vertical.

    Size size{};
    std::vector<Size> shapes{};  ///< Its sizes as it may lie, in order.
    std::string misfit{};        ///< Why no bin can take it, if none can.
};

struct BinType {
    std::string name;
    std::array<double, 3> given{};
    Weight max_weight = no_limit;
    double cost = 1;
    Index count = max_boxes;

    Size size{};

    bool has_room_for(const Item& item) const {
        return std::ranges::any_of(item.shapes,
                                   [&](Size shape) { return std::ranges::equal(shape, size, std::less_equal{}); });
    }
    bool takes(const Item& item) const { return item.weight <= max_weight && has_room_for(item); }
};

/// A bin that holds something.
struct Filling {
    Index type;
    double volume;
};

struct Order {
    std::vector<Item> items;
    std::vector<BinType> bins;
    double support = 0;

    double scale = 1;          ///< Units of length in one of the user's.
    std::vector<Index> boxes;  ///< The item of each.

    const Item& item_of(Index box) const { return items[boxes[box]]; }
    bool one_type() const { return bins.size() == 1; }
    double in_own_unit(double volume) const { return volume / (scale * scale * scale); }

    /// What to minimise. `left` is the volume that is not packed, although it has a bin that could take it. Any plan
    /// that leaves some ranks behind every plan that leaves none.
    double value(std::span<const Filling> used, double left) const {
        double cost = 0;
        if (left > 0) {
            double price = 0;
            for (const BinType& bin : bins) {
                const double each = one_type() ? 1 : bin.cost;
                cost += each * bin.count;
                price = std::max(price, (each > 0 ? each : 1) / volume_of(bin.size));
            }
            return cost + left * price;
        }
        if (one_type() && !used.empty())
            return static_cast<double>(used.size() - 1) +
                   std::ranges::min(used, {}, &Filling::volume).volume / volume_of(bins[0].size);
        for (const Filling& bin : used) cost += bins[bin.type].cost;
        return cost;
    }
};

struct Placed {
    Index box;
    Size at, size;
};

struct LoadedBin {
    Index type;
    std::vector<Placed> boxes;

    double volume() const {
        double sum = 0;
        for (const Placed& box : boxes) sum += volume_of(box.size);
        return sum;
    }
};

/// The axis along which the boxes overlap least, so that a sweep along it meets the fewest pairs.
inline std::size_t sweep_axis(std::span<const Placed> boxes) {
    std::array<double, 3> depth{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        Length extent = 1;
        for (const Placed& box : boxes) {
            depth[axis] += box.size[axis];
            extent = std::max(extent, box.at[axis] + box.size[axis]);
        }
        depth[axis] /= extent;
    }
    return static_cast<std::size_t>(std::ranges::min_element(depth) - depth.begin());
}

struct Plan {
    std::vector<LoadedBin> bins;  ///< None is empty.
    std::vector<Index> unpacked;  ///< Boxes.

    double value(const Order& order) const {
        std::vector<Filling> used;
        used.reserve(bins.size());
        for (const LoadedBin& bin : bins) used.push_back({bin.type, bin.volume()});
        double left = 0;
        for (const Index box : unpacked)
            left += order.item_of(box).misfit.empty() ? volume_of(order.item_of(box).size) : 0;
        return order.value(used, left);
    }
};

}  // namespace plasmid::packing
