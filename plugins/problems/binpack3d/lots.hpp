#pragma once

#include "cargo.hpp"

namespace plasmid::packing {

/// Boxes of one kind that wait for a place.
struct Lot {
    Index kind, count;
    double worth;  ///< Of each.
};

/// In the order of their kinds.
using Lots = std::vector<Lot>;

template <class Worth>
Lots lots_of(std::vector<Index> boxes, const Worth& worth) {
    std::ranges::sort(boxes);
    Lots lots;
    for (const Index kind : boxes) {
        if (lots.empty() || lots.back().kind != kind) lots.push_back({kind, 0, worth(kind)});
        ++lots.back().count;
    }
    return lots;
}

inline std::vector<Index> boxes_of(const Lots& lots) {
    std::vector<Index> boxes;
    for (const Lot& lot : lots) boxes.insert(boxes.end(), lot.count, lot.kind);
    return boxes;
}

/// Takes a block's boxes from the lots.
inline void take(Lots& lots, const Block& block) {
    const auto lot = std::ranges::lower_bound(lots, block.kind, {}, &Lot::kind);
    lot->count -= block.count;
    if (lot->count == 0) lots.erase(lot);
}

}  // namespace plasmid::packing
