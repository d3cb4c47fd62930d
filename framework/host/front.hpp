#pragma once

#include <plasmid/population.hpp>

namespace plasmid {

/// Whether row `a` is at least as good as row `b` in every objective. Less violation decides before any of them.
inline bool covers(PopulationView first, Index a, PopulationView second, Index b) {
    const double violation = first.score(a).violation;
    if (violation != second.score(b).violation) return violation < second.score(b).violation;
    return std::ranges::equal(first.values(a), second.values(b),
                              [](double own, double other) { return !exceeds(other, own); });
}

/// Adds a row to the rows that no other covers, unless one of them covers it. Returns whether it was added.
inline bool offer_to_front(Population& front, PopulationView rows, Index row) {
    for (Index member = 0; member < front.size(); ++member) {
        if (covers(front, member, rows, row)) return false;
    }
    Index kept = 0;
    for (Index member = 0; member < front.size(); ++member) {
        if (!covers(rows, row, front, member)) front.copy(kept++, front, member);
    }
    front.resize(kept);
    front.push_back(rows, row);
    return true;
}

}  // namespace plasmid
