#pragma once

#include <plasmid/plasmid.hpp>

#include "common/ordering.hpp"

namespace plasmid {

/// The ranking of Deb's NSGA-II. A key is minus the number of the row's front, plus up to a half for its room there.
class ParetoCrowding {
public:
    static constexpr About about{
        .name = "pareto-crowding",
        .summary = "Less violation first, then by fronts of members that do not beat each other, then the less crowded",
        .several_objectives = true};

    void rank(Rows pool) {
        sort_into_fronts(pool);
        room_.assign(pool.size(), 0);
        for (Index number = 0; number < fronts_.size(); ++number) {
            measure_room(pool, fronts_[number]);
            for (const Index row : fronts_[number])
                pool.set_rank(row, 0.5 - 0.5 / (1 + room_[row]) - number,
                              failed(pool.score(row)) && number > 0 ? 0 : 1.0 / (number + 1));
        }
    }

private:
    /// For rows in the order of `sort_into_fronts`.
    static bool beats(PopulationView pool, Index earlier, Index later) {
        if (pool.score(earlier).violation != pool.score(later).violation) return true;
        return std::ranges::equal(pool.values(earlier), pool.values(later), std::greater_equal{}) &&
               !std::ranges::equal(pool.values(earlier), pool.values(later));
    }

    /// In lexical order only an earlier row can beat a later one, so each row's front is found by bisection. With two
    /// objectives, the last row of a front speaks for all of it.
    void sort_into_fronts(PopulationView pool) {
        set_to_range(order_, pool.size());
        std::ranges::sort(order_, [&](Index a, Index b) {
            if (pool.score(a).violation != pool.score(b).violation)
                return pool.score(a).violation < pool.score(b).violation;
            const auto [left, right] = std::ranges::mismatch(pool.values(a), pool.values(b));
            return left == pool.values(a).end() ? a < b : *left > *right;
        });
        fronts_.clear();
        for (const Index row : order_) {
            const auto first_open = std::ranges::partition_point(fronts_, [&](const std::vector<Index>& front) {
                return std::any_of(front.rbegin(), pool.space().objectives() <= 2 ? front.rbegin() + 1 : front.rend(),
                                   [&](Index other) { return beats(pool, other, row); });
            });
            (first_open == fronts_.end() ? fronts_.emplace_back() : *first_open).push_back(row);
        }
    }

    /// The gaps between each row's neighbours, as shares of the front's extent; unlimited at its ends.
    void measure_room(PopulationView pool, std::vector<Index>& front) {
        if (failed(pool.score(front[0]))) return;
        for (Index objective = 0; objective < pool.space().objectives(); ++objective) {
            const auto value = [&](Index row) { return pool.values(row)[objective] / 2; };
            std::ranges::sort(front, {}, [&](Index row) { return std::pair(value(row), row); });
            const double extent = value(front.back()) - value(front.front());
            room_[front.front()] = room_[front.back()] = std::numeric_limits<double>::infinity();
            for (std::size_t i = 1; i + 1 < front.size() && extent > 0; ++i)
                room_[front[i]] += (value(front[i + 1]) - value(front[i - 1])) / extent;
        }
    }

    std::vector<Index> order_;
    std::vector<std::vector<Index>> fronts_;
    std::vector<double> room_;
};

}  // namespace plasmid
