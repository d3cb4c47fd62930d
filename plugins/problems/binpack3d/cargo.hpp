#pragma once

#include <map>
#include <numeric>

#include "geometry.hpp"

namespace plasmid::packing {

/// Boxes that no rule tells apart.
struct Kind {
    std::vector<Triple> shapes;
    Triple least;  ///< On each axis, over its shapes.
    double volume;
    Weight weight, max_load;
    Length most_stacked;  ///< On each other.
    std::vector<Index> boxes;
    double urgency = 1;  ///< Less for a kind that more of the bins in stock would take than take others.
};

/// Boxes of one kind and shape, in rows and layers.
struct Block {
    Cuboid place;
    Triple box;
    Index kind, count;
    double volume;

    /// Calls visit(cuboid) for each part of this size.
    template <class Visit>
    void for_each_part(Triple part, const Visit& visit) const {
        for (Triple at = place.low; at[0] < place.high[0]; at[0] += part[0]) {
            for (at[1] = place.low[1]; at[1] < place.high[1]; at[1] += part[1]) {
                for (at[2] = place.low[2]; at[2] < place.high[2]; at[2] += part[2]) visit(Cuboid{at, at + part});
            }
        }
    }

    template <class Visit>
    void for_each_stack(const Visit& visit) const {
        for_each_part(with_axis(box, 2, place.size()), visit);
    }
};

/// What one bin holds. Each block comes after those that it rests on.
struct Load {
    Index type = 0;
    Index boxes = 0;
    double volume = 0;
    Weight weight = 0;
    std::vector<Block> blocks{};

    void clear(Index new_type) {
        type = new_type;
        boxes = 0;
        volume = 0;
        weight = 0;
        blocks.clear();
    }

    void add(const Block& block, const Kind& kind) {
        blocks.push_back(block);
        boxes += block.count;
        volume += block.volume;
        weight += kind.weight * block.count;
    }

    void state(Archive& keep) { keep(type, boxes, volume, weight, blocks); }
};

/// A plan as the packer holds it.
struct Packing {
    std::vector<Load> loads;
    std::vector<Index> left;  ///< The kind of each box that has no place.

    void state(Archive& keep) { keep(loads, left); }
};

/// The order as the packer sees it. The kinds come by falling volume, whatever the order of the user's rows.
class Cargo {
public:
    static constexpr const char* id = "plasmid.binpack3d.cargo/1";
    static constexpr Index max_kinds = 20'000;

    explicit Cargo(Order measured) : order(std::move(measured)), kind_of(order.boxes.size(), none) {
        for (const Item& item : order.items) limits_loads = limits_loads || item.max_load != no_limit;
        const bool weighs =
            limits_loads || std::ranges::min(order.bins, {}, &BinType::max_weight).max_weight != no_limit;
        std::map<std::tuple<double, std::vector<Size>, Weight, Weight>, std::vector<Index>, std::greater<>> alike;
        for (Index box = 0; box < order.boxes.size(); ++box) {
            const Item& item = order.item_of(box);
            if (item.misfit.empty())
                alike[{volume_of(item.shapes[0]), item.shapes, weighs ? item.weight : 0, item.max_load}].push_back(box);
        }
        if (alike.size() > max_kinds)
            throw BadInput(
                text("the order has ", alike.size(), " different boxes, beyond the limit of ", max_kinds, "."));
        for (auto& [traits, boxes] : alike) {
            const auto& [volume, shapes, each, max_load] = traits;
            weight += static_cast<double>(each) * static_cast<double>(boxes.size());
            const auto stacked =
                static_cast<Length>(each == 0 ? longest : std::min<Weight>(max_load / each, longest) + 1);
            Kind kind{{}, triple(shapes[0]), volume, each, max_load, stacked, std::move(boxes)};
            for (const Size shape : shapes) kind.least = lesser(kind.least, kind.shapes.emplace_back(triple(shape)));
            for (const Index box : kind.boxes) kind_of[box] = static_cast<Index>(kinds.size());
            everything.insert(everything.end(), kind.boxes.size(), static_cast<Index>(kinds.size()));
            least = lesser(least, kind.least);
            kinds.push_back(std::move(kind));
        }
        rate_urgency();
    }

    /// Whether it matters what a box rests on.
    bool stacked() const { return order.support > 0 || limits_loads; }

    Block block(Index kind, Triple box, Triple at, Triple counts = Triple{1, 1, 1, 0}) const {
        const auto count = static_cast<Index>(counts[0] * counts[1] * counts[2]);
        return {{at, at + box * counts}, box, kind, count, kinds[kind].volume * count};
    }

    /// How many more boxes of a kind the weight limit allows.
    Index weight_allows(const Load& load, const Kind& kind, Index wanted) const {
        const Weight spare = order.bins[load.type].max_weight - load.weight;
        return kind.weight * wanted <= spare ? wanted : static_cast<Index>(spare / kind.weight);
    }

    double volume(std::span<const Index> boxes) const {
        return std::accumulate(boxes.begin(), boxes.end(), 0.0,
                               [&](double sum, Index kind) { return sum + kinds[kind].volume; });
    }

    /// How many bins of each type these loads leave.
    std::vector<Index> stock_beside(std::span<const Load> loads) const {
        std::vector<Index> stock(order.bins.size());
        std::ranges::transform(order.bins, stock.begin(), &BinType::count);
        for (const Load& load : loads) --stock[load.type];
        return stock;
    }

    double value(const Packing& packing) const {
        std::vector<Filling> used;
        for (const Load& load : packing.loads) {
            if (load.boxes > 0) used.push_back({load.type, load.volume});
        }
        return order.value(used, volume(packing.left));
    }

    Plan plan(const Packing& packing) const {
        Plan made;
        std::vector<Index> taken(kinds.size());
        for (const Load& load : packing.loads) {
            if (load.boxes > 0) made.bins.push_back({load.type, {}});
            for (const Block& block : load.blocks) {
                block.for_each_part(block.box, [&](const Cuboid& part) {
                    made.bins.back().boxes.push_back(
                        {kinds[block.kind].boxes[taken[block.kind]++], plain(part.low), plain(block.box)});
                });
            }
        }
        for (const Index kind : packing.left) made.unpacked.push_back(kinds[kind].boxes[taken[kind]++]);
        for (Index box = 0; box < kind_of.size(); ++box) {
            if (kind_of[box] == none) made.unpacked.push_back(box);
        }
        return made;
    }

    static constexpr Index none = UINT32_MAX;

    Order order;
    std::vector<Kind> kinds;
    std::vector<Index> kind_of;     ///< For each box; none if no bin takes it.
    std::vector<Index> everything;  ///< The kind of each box that a bin takes.
    Triple least = Triple{longest, longest, longest, 0};
    double weight = 0;  ///< Of those, if any rule asks for it.
    bool limits_loads = false;

private:
    void rate_urgency() {
        std::vector<double> choices;
        choices.reserve(kinds.size());
        for (const Kind& kind : kinds) {
            double bins = 0;
            for (const BinType& type : order.bins) bins += type.takes(order.item_of(kind.boxes[0])) ? type.count : 0;
            choices.push_back(std::min(bins, static_cast<double>(order.boxes.size())));
        }
        const double fewest = choices.empty() ? 1 : std::ranges::min(choices);
        for (std::size_t kind = 0; kind < kinds.size(); ++kind)
            kinds[kind].urgency = portable::pow(fewest / choices[kind], 3);
    }
};

}  // namespace plasmid::packing
