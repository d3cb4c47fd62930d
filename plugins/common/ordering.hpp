#pragma once

#include <algorithm>
#include <numeric>
#include <plasmid/population.hpp>
#include <vector>

namespace plasmid {

inline void set_to_range(std::vector<Index>& indices, Index count, Index first = 0) {
    indices.resize(count);
    std::iota(indices.begin(), indices.end(), first);
}

inline void sort_distinct(std::vector<Index>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// `share` of `whole`, rounded, and at least 1.
inline Index share_of(double share, Index whole) {
    return std::max(Index{1}, static_cast<Index>(std::floor(share * whole + 0.5)));
}

/// Splits rows by their keys, in linear time. Both sides keep the order of the rows, and of equal keys the earlier rows
/// count as better, so the result does not depend on the standard library.
class Split {
public:
    /// The `keep` best of the rows from `first` to before `end`, and the rest.
    void by_key(PopulationView pool, Index first, Index end, Index keep) {
        keep = std::min(keep, end - first);
        if (keep == 0 || keep == end - first) {
            set_to_range(best, keep, first);
            set_to_range(rest, end - first - keep, first);
            return;
        }
        keys_.assign(pool.abi()->keys + first, pool.abi()->keys + end);
        std::nth_element(keys_.begin(), keys_.begin() + (keep - 1), keys_.end(), std::greater{});
        const double last = keys_[keep - 1];
        auto ties = static_cast<Index>(std::count(keys_.begin(), keys_.begin() + keep, last));

        // Each row is written to both sides, and only one side advances: a branch here could not be predicted.
        best.resize(keep + 1);
        rest.resize(end - first - keep + 1);
        Index kept = 0;
        for (Index row = first; row < end; ++row) {
            const Index tie = static_cast<Index>(pool.key(row) == last) & static_cast<Index>(ties > 0);
            best[kept] = rest[row - first - kept] = row;
            kept += static_cast<Index>(pool.key(row) > last) | tie;
            ties -= tie;
        }
        best.pop_back();
        rest.pop_back();
    }

    std::vector<Index> best, rest;

private:
    std::vector<double> keys_;
};

/// Sorts all rows from the worst to the best, and calls visit(row, rank) with ranks from 0. Ties share their mean rank.
template <class Worse, class Visit>
void for_each_rank(Index count, std::vector<Index>& order, const Worse& worse, const Visit& visit) {
    set_to_range(order, count);
    std::ranges::sort(order, worse);
    for (Index first = 0, end = 0; first < count; first = end) {
        while (end < count && !worse(order[first], order[end])) ++end;
        for (Index i = first; i < end; ++i) visit(order[i], (first + end - 1) / 2.0);
    }
}

/// The first of the rows with the highest key.
inline Index best_row(PopulationView pool) {
    Index best = 0;
    for (Index row = 1; row < pool.size(); ++row) best = pool.better_of(best, row);
    return best;
}

/// The last of the rows with the lowest key.
inline Index worst_row(PopulationView pool) {
    Index worst = 0;
    for (Index row = 1; row < pool.size(); ++row) worst = pool.key(row) <= pool.key(worst) ? row : worst;
    return worst;
}

}  // namespace plasmid
