#pragma once

#include <map>

#include "order.hpp"

namespace plasmid::packing {

/// A plan as five integers a box: its bin, its shape, and x, y and z. Bins count from 1 through the stock of each type
/// in turn, and 0 is none.
class PlacementGenes {
public:
    explicit PlacementGenes(const Order& order) : order_(order), firsts_{1} {
        for (const BinType& bin : order.bins) firsts_.push_back(firsts_.back() + bin.count);
    }

    Space space() const {
        Size largest{};
        for (const BinType& bin : order_.bins)
            std::ranges::transform(largest, bin.size, largest.begin(), std::ranges::max);
        std::vector<Index> cardinalities;
        for (const Index item : order_.boxes) {
            cardinalities.push_back(order_.items[item].misfit.empty() ? firsts_.back() : 1);
            cardinalities.push_back(static_cast<Index>(order_.items[item].shapes.size()));
            for (const Length side : largest) cardinalities.push_back(static_cast<Index>(side));
        }
        return Space::integers(std::move(cardinalities));
    }

    Plan read(Integers genome) const {
        Plan plan;
        std::map<Index, std::vector<Placed>> contents;
        for (Index box = 0; box < order_.boxes.size(); ++box) {
            const auto genes = genome.subspan(width * box, width);
            if (genes[0] == 0) {
                plan.unpacked.push_back(box);
                continue;
            }
            Placed& placed = contents[genes[0]].emplace_back(Placed{box, {}, order_.item_of(box).shapes[genes[1]]});
            std::ranges::transform(genes.subspan(2), placed.at.begin(),
                                   [](Index gene) { return static_cast<Length>(gene); });
        }
        for (auto& [bin, boxes] : contents)
            plan.bins.push_back(
                {static_cast<Index>(std::ranges::upper_bound(firsts_, bin) - firsts_.begin() - 1), std::move(boxes)});
        return plan;
    }

    void write(const Plan& plan, MutableGenome genome) const {
        genome.clear();
        std::vector<Index> next = firsts_;
        for (const LoadedBin& bin : plan.bins) {
            const Index number = next[bin.type]++;
            for (const Placed& placed : bin.boxes) {
                const auto genes = genome.items().subspan(width * placed.box, width);
                const std::vector<Size>& shapes = order_.item_of(placed.box).shapes;
                genes[0] = number;
                genes[1] = static_cast<Index>(std::ranges::find(shapes, placed.size) - shapes.begin());
                std::ranges::transform(placed.at, &genes[2], [](Length at) { return static_cast<Index>(at); });
            }
        }
    }

private:
    static constexpr std::size_t width = 5;

    const Order& order_;
    std::vector<Index> firsts_;
};

}  // namespace plasmid::packing
