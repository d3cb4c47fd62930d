#pragma once

#include "order.hpp"

namespace plasmid::packing {

/// The whole number that a scaled decimal stands for, if it is one but for the rounding of doubles.
inline std::optional<double> as_whole(double scaled) {
    const double whole = std::round(scaled);
    return std::abs(scaled - whole) <= 1e-13 * scaled ? std::optional(whole) : std::nullopt;
}

/// What has more digits than can be kept is rounded to the safe side: loads up, and limits down.
inline double rounded_up(double scaled) { return as_whole(scaled).value_or(std::ceil(scaled)); }
inline double rounded_down(double scaled) { return as_whole(scaled).value_or(std::floor(scaled)); }

inline bool is_exact(const Order& order) {
    const auto exact = [&](const auto& thing) {
        return std::ranges::all_of(thing.given, [&](double side) { return as_whole(side * order.scale).has_value(); });
    };
    return std::ranges::all_of(order.items, exact) && std::ranges::all_of(order.bins, exact);
}

inline std::vector<Size> shapes_of(const Item& item) {
    std::vector<Size> shapes;
    for (std::size_t up = 0; up < 3; ++up) {
        if (!item.may_be_vertical[up]) continue;
        const Length a = item.size[(up + 1) % 3];
        const Length b = item.size[(up + 2) % 3];
        shapes.push_back({a, b, item.size[up]});
        if (item.turns) shapes.push_back({b, a, item.size[up]});
    }
    std::ranges::sort(shapes);
    shapes.erase(std::unique(shapes.begin(), shapes.end()), shapes.end());
    return shapes;
}

inline std::string misfit_of(const Item& item, const std::vector<BinType>& bins) {
    if (std::ranges::any_of(bins, [&](const BinType& bin) { return bin.takes(item); })) return "";
    const auto has_room = [&](const Item& turned) {
        return std::ranges::any_of(bins, [&](const BinType& bin) { return bin.has_room_for(turned); });
    };
    if (has_room(item)) return "too heavy for every bin that is large enough";
    Item free{.name = "", .size = item.size};
    free.shapes = shapes_of(free);
    return has_room(free) ? "too large for every bin in the rotations that it allows" : "too large for every bin";
}

/// Fills in all that follows from what the user gave.
inline void measure(Order& order) {
    double largest = 0;
    for (const BinType& bin : order.bins) largest = std::max(largest, std::ranges::max(bin.given));
    while (!is_exact(order) && largest * order.scale * 10 <= longest) order.scale *= 10;
    for (BinType& bin : order.bins) {
        std::ranges::transform(bin.given, bin.size.begin(),
                               [&](double side) { return static_cast<Length>(rounded_down(side * order.scale)); });
        if (volume_of(bin.size) == 0)
            throw BadInput("the bin " + quote(bin.name) + " has a side below a billionth of the longest.");
    }
    for (Index index = 0; index < order.items.size(); ++index) {
        Item& item = order.items[index];
        std::ranges::transform(item.given, item.size.begin(), [&](double side) {
            return static_cast<Length>(std::min(rounded_up(side * order.scale), longest + 1.0));
        });
        item.shapes = shapes_of(item);
        item.misfit = misfit_of(item, order.bins);
        order.boxes.insert(order.boxes.end(), item.quantity, index);
    }
    for (BinType& bin : order.bins) bin.count = std::min(bin.count, static_cast<Index>(order.boxes.size()));
}

}  // namespace plasmid::packing
