#pragma once

#include <plasmid/sets.hpp>

#include "common/ordering.hpp"

namespace plasmid {

/// Distances as TSPLIB defines them. All are whole numbers.
class Cities {
public:
    static constexpr const char* id = "plasmid.tsp.cities/1";

    enum class Metric : std::uint8_t { listed, euclidean, ceiling, manhattan, maximum, att, geographic };
    using Point = std::array<double, 3>;
    using Distance = std::int64_t;

    Cities() = default;

    /// The distance from a to b is matrix[a * count + b].
    Cities(Index count, std::vector<std::int32_t> matrix) : count_(count), matrix_(std::move(matrix)) {
        for (Index a = 0; a < count; ++a) {
            matrix_[std::size_t{a} * count + a] = 0;
            for (Index b = 0; b < a; ++b) symmetric_ = symmetric_ && (*this)(a, b) == (*this)(b, a);
        }
    }

    Cities(Metric metric, std::vector<Point> points)
        : count_(static_cast<Index>(points.size())), metric_(metric), points_(std::move(points)) {
        // A small table stays in the cache, and any table is quicker than cosines.
        if (count_ > (metric == Metric::geographic ? 3000 : 500)) return;
        std::vector<std::int32_t> matrix;
        for (Index a = 0; a < count_; ++a) {
            for (Index b = 0; b < count_; ++b) {
                if ((*this)(a, b) > std::numeric_limits<std::int32_t>::max()) return;
                matrix.push_back(static_cast<std::int32_t>((*this)(a, b)));
            }
        }
        matrix_ = std::move(matrix);
    }

    Index size() const { return count_; }
    bool symmetric() const { return symmetric_; }
    bool has_places() const { return metric_ != Metric::listed; }

    /// Geographic cities have their latitude first.
    Point on_map(Index city) const {
        return metric_ == Metric::geographic ? Point{points_[city][1], points_[city][0]} : points_[city];
    }

    Distance operator()(Index from, Index to) const {
        if (!matrix_.empty()) return matrix_[std::size_t{from} * count_ + to];
        return from == to ? 0 : between(points_[from], points_[to]);
    }

    /// For each city, those nearest to it, the nearest first.
    Sets nearest(Index wanted) const {
        wanted = std::min(wanted, count_ - 1);
        const bool flat = metric_ != Metric::listed && metric_ != Metric::geographic;
        std::vector<Index> order;
        set_to_range(order, count_);
        if (flat) std::ranges::sort(order, {}, [&](Index city) { return std::pair(points_[city], city); });
        std::vector<Index> places(count_);
        for (Index place = 0; place < count_; ++place) places[order[place]] = place;

        Sets lists;
        for (Index city = 0; city < count_; ++city) {
            std::vector<std::pair<Distance, Index>> best;
            // Outward along the first axis, until that alone is too far.
            for (const Index step : {1U, ~0U}) {
                for (Index place = places[city] + step; place < count_; place += step) {
                    const Index other = order[place];
                    const std::pair entry((*this)(city, other), other);
                    if (best.size() < wanted || entry.first < best.back().first) {
                        best.insert(std::ranges::upper_bound(best, entry), entry);
                        best.resize(std::min<std::size_t>(best.size(), wanted));
                    } else if (flat && between({points_[city][0]}, {points_[other][0]}) >= best.back().first) {
                        break;
                    }
                }
            }
            std::vector<Index> list(best.size());
            std::ranges::transform(best, list.begin(), &std::pair<Distance, Index>::second);
            lists.add(list);
        }
        return lists;
    }

private:
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): TSPLIB's own rule.
    static Distance rounded(double length) { return static_cast<Distance>(length + 0.5); }

    Distance between(const Point& a, const Point& b) const {
        const double x = std::abs(a[0] - b[0]);
        const double y = std::abs(a[1] - b[1]);
        const double z = std::abs(a[2] - b[2]);
        if (metric_ == Metric::euclidean) return rounded(std::sqrt(x * x + y * y + z * z));
        if (metric_ == Metric::manhattan) return rounded(x + y + z);
        if (metric_ == Metric::maximum) return rounded(std::max({x, y, z}));
        if (metric_ != Metric::geographic)
            return static_cast<Distance>(std::ceil(std::sqrt((x * x + y * y) / (metric_ == Metric::att ? 10 : 1))));
        const auto radians = [](double degrees_minutes) {
            constexpr double tsplib_pi = 3.141592;
            const double degrees = std::trunc(degrees_minutes);
            return tsplib_pi * (degrees + 5 * (degrees_minutes - degrees) / 3) / 180;
        };
        const double longitudes = std::cos(radians(a[1]) - radians(b[1]));
        const double cosine = ((1 + longitudes) * std::cos(radians(a[0]) - radians(b[0])) -
                               (1 - longitudes) * std::cos(radians(a[0]) + radians(b[0]))) /
                              2;
        return static_cast<Distance>(6378.388 * std::acos(std::clamp(cosine, -1.0, 1.0)) + 1);
    }

    Index count_ = 0;
    Metric metric_ = Metric::listed;
    bool symmetric_ = true;
    std::vector<Point> points_;
    std::vector<std::int32_t> matrix_;
};

}  // namespace plasmid
