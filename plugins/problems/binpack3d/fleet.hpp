#pragma once

#include "cargo.hpp"

namespace plasmid::packing {

/// Chooses the bins into which the search next tries to fit everything.
class Fleets {
public:
    explicit Fleets(const Cargo& cargo) : cargo_(cargo), volume_(cargo.volume(cargo.everything)) {}

    /// The best plan with cheaper bins; what the others held is left over. One that leaves boxes keeps its bins.
    Packing cheaper_than(Packing best, Random& random) const {
        std::erase_if(best.loads, [](const Load& load) { return load.boxes == 0; });
        std::ranges::stable_sort(best.loads, std::greater{},
                                 [&](const Load& load) { return load.volume / volume_of(type_of(load).size); });
        if (!best.left.empty()) {
            const std::vector<Index> stock = cargo_.stock_beside(best.loads);
            for (Index type = 0; type < stock.size(); ++type)
                best.loads.insert(best.loads.end(), std::min<Index>(stock[type], 2), Load{type});
            return best;
        }
        if (best.loads.empty()) return best;
        Change change{{best.loads.size() - 1}, {}, 0};
        for (int attempt = 0; !cargo_.order.one_type() && attempt < 200 && (attempt < 8 || change.room == 0);
             ++attempt) {
            Change drawn = draw(
                best.loads,
                1 + random.below(std::min<std::size_t>(best.loads.size(), 3 + static_cast<std::size_t>(attempt) / 8)),
                random);
            if (drawn.room > change.room) change = std::move(drawn);
        }
        std::ranges::sort(change.dropped, std::greater{});
        for (const std::size_t bin : change.dropped) {
            for (const Block& block : best.loads[bin].blocks)
                best.left.insert(best.left.end(), block.count, block.kind);
            best.loads.erase(best.loads.begin() + static_cast<std::ptrdiff_t>(bin));
        }
        for (const Index type : change.added) best.loads.push_back({type});
        return best;
    }

private:
    struct Change {
        std::vector<std::size_t> dropped;
        std::vector<Index> added;
        double room;  ///< In all bins afterwards; 0 if that cannot be enough.
    };

    const BinType& type_of(const Load& load) const { return cargo_.order.bins[load.type]; }

    /// Drops some bins, mostly empty ones, and adds random types for as long as that saves anything.
    Change draw(const std::vector<Load>& loads, std::size_t count, Random& random) const {
        const std::vector<BinType>& types = cargo_.order.bins;
        Change change{{}, {}, 0};
        std::vector<Index> stock = cargo_.stock_beside(loads);
        double saved = 0;
        while (change.dropped.size() < count) {
            const std::size_t bin = std::max(random.below(loads.size()), random.below(loads.size()));
            if (std::ranges::count(change.dropped, bin) > 0) continue;
            change.dropped.push_back(bin);
            saved += type_of(loads[bin]).cost;
            ++stock[loads[bin].type];
        }
        double spent = 0;
        for (std::size_t refused = 0; refused < 2 * types.size() && change.added.size() < 100;) {
            const Index type =
                change.added.empty() || random.chance(0.5) ? random.below(types.size()) : change.added.back();
            if (stock[type] == 0 || !exceeds(saved, spent + types[type].cost)) {
                ++refused;
                continue;
            }
            --stock[type];
            spent += types[type].cost;
            change.added.push_back(type);
        }
        double weight = 0;
        for (Index type = 0; type < types.size(); ++type) {
            change.room += (types[type].count - stock[type]) * volume_of(types[type].size);
            weight += (types[type].count - stock[type]) * static_cast<double>(types[type].max_weight);
        }
        if (saved == 0 || exceeds(volume_, change.room) || exceeds(cargo_.weight, weight)) change.room = 0;
        return change;
    }

    const Cargo& cargo_;
    double volume_;
};

}  // namespace plasmid::packing
