#pragma once

#include "hold.hpp"

namespace plasmid::packing {

/// The place for one more box in a hold of either sort, if it has one.
template <class AnyHold>
auto room_for(const Cargo& cargo, const AnyHold& hold, Index kind, std::span<const Triple> shapes)
    -> decltype(hold.find(kind, shapes)) {
    const Kind& box = cargo.kinds[kind];
    const Load& load = hold.load();
    const BinType& bin = cargo.order.bins[load.type];
    if (load.volume + box.volume > volume_of(bin.size) * (1 + 1e-9) || box.weight > bin.max_weight - load.weight)
        return std::nullopt;
    return hold.find(kind, shapes);
}

/// The decoder of the `order` encoding: each box goes into the first bin that has room, or else into a new one of the
/// type that costs least for its volume. At the end, a load moves to a cheaper type that holds it as it stands.
class FirstFit {
public:
    FirstFit(const Cargo& cargo, Permutation boxes)
        : cargo_(cargo), stock_(cargo.stock_beside({})), first_open_(cargo.kinds.size()) {
        for (const Index box : boxes) {
            const Index kind = cargo.kind_of[box];
            if (kind != Cargo::none && !add(kind, cargo.order.item_of(box))) packing.left.push_back(kind);
        }
        for (const Hold& hold : holds_) cheapen(packing.loads.emplace_back(hold.load()));
    }

    Packing packing;

private:
    /// A bin that has refused a kind is not asked for it again.
    bool add(Index kind, const Item& item) {
        for (Index& bin = first_open_[kind]; bin < holds_.size() || open(item); ++bin) {
            if (const auto block = room_for(cargo_, holds_[bin], kind, cargo_.kinds[kind].shapes)) {
                holds_[bin].place(*block);
                return true;
            }
        }
        return false;
    }

    /// The type in stock whose price(type) is least, if any is finite.
    template <class Price>
    std::optional<Index> take_cheapest(const Price& price) {
        std::optional<Index> best;
        double least = unfit;
        for (Index type = 0; type < stock_.size(); ++type) {
            const double own = stock_[type] == 0 ? unfit : price(cargo_.order.bins[type]);
            if (own < least) best = type;
            least = std::min(least, own);
        }
        if (best) --stock_[*best];
        return best;
    }

    bool open(const Item& item) {
        const auto type =
            take_cheapest([&](const BinType& bin) { return bin.takes(item) ? bin.cost / volume_of(bin.size) : unfit; });
        if (type) holds_.emplace_back().reset(cargo_, *type);
        return type.has_value();
    }

    void cheapen(Load& load) {
        Triple extent{};
        for (const Block& block : load.blocks) extent = greater(extent, block.place.high);
        ++stock_[load.type];
        load.type = take_cheapest([&](const BinType& bin) {
                        return within(extent, triple(bin.size)) && load.weight <= bin.max_weight ? bin.cost : unfit;
                    }).value();
    }

    static constexpr double unfit = std::numeric_limits<double>::infinity();

    const Cargo& cargo_;
    std::vector<Index> stock_, first_open_;
    std::vector<Hold> holds_;
};

}  // namespace plasmid::packing
