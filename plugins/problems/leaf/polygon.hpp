#pragma once

#include <algorithm>
#include <array>
#include <plasmid/plasmid.hpp>

namespace plasmid::leaf {

struct Point {
    double x, y;
};

/// Its last corner joins its first.
using Polygon = std::vector<Point>;

template <class Visit>
void for_each_edge(const Polygon& polygon, const Visit& visit) {
    Point last = polygon.back();
    for (const Point corner : polygon) visit(std::exchange(last, corner), corner);
}

/// Positive if it runs anticlockwise.
inline double signed_area(const Polygon& polygon) {
    double sum = 0;
    for_each_edge(polygon, [&](Point a, Point b) { sum += (a.x + b.x) * (b.y - a.y); });
    return sum / 2;
}

/// The first corners of two edges that cross, if any do.
inline std::optional<std::array<Index, 2>> crossing(const Polygon& polygon) {
    const auto side = [](Point a, Point b, Point c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); };
    const auto next = [&](Index corner) { return polygon[corner + 1 == polygon.size() ? 0 : corner + 1]; };
    std::vector<std::pair<double, Index>> edges;  // By their lower ends.
    edges.reserve(polygon.size());
    for (Index corner = 0; corner < polygon.size(); ++corner)
        edges.emplace_back(std::min(polygon[corner].y, next(corner).y), corner);
    std::ranges::sort(edges);
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        const Point a = polygon[edge->second];
        const Point b = next(edge->second);
        for (auto other = edge + 1; other != edges.end() && other->first < std::max(a.y, b.y); ++other) {
            const Point c = polygon[other->second];
            const Point d = next(other->second);
            if (side(a, b, c) * side(a, b, d) < -1e-24 && side(c, d, a) * side(c, d, b) < -1e-24)
                return std::array{edge->second, other->second};
        }
    }
    return std::nullopt;
}

/// A polygon between the heights 0 and 1, ready to give its exact overlap with others. A polygon is the signed sum of
/// the strips to the left of its edges, so an overlap is the signed sum of the overlaps of such strips.
class Target {
public:
    Target() = default;
    explicit Target(const Polygon& polygon) : area_(std::abs(signed_area(polygon))) {
        for_each_edge(polygon, [&](Point a, Point b) {
            if (a.y == b.y) return;
            const Edge edge(a, b);
            starting_[band_of(edge.low)].push_back(edge);
            for (std::size_t band = band_of(edge.low) + 1; band <= band_of(edge.high); ++band)
                passing_[band].push_back(edge);
        });
    }

    /// The intersection over the union.
    double overlap(const Polygon& other) const {
        double sum = 0;
        for_each_edge(other, [&](Point a, Point b) {
            if (a.y == b.y) return;
            const Edge edge(a, b);
            for (const Edge& own : passing_[band_of(edge.low)]) sum += shared(own, edge);
            for (std::size_t band = band_of(edge.low); band <= band_of(edge.high); ++band) {
                for (const Edge& own : starting_[band]) sum += shared(own, edge);
            }
        });
        return std::abs(sum) / (area_ + std::abs(signed_area(other)) - std::abs(sum));
    }

private:
    static constexpr std::size_t bands = 128;

    struct Edge {
        Edge(Point a, Point b)
            : low(std::min(a.y, b.y)),
              high(std::max(a.y, b.y)),
              x(a.y < b.y ? a.x : b.x),
              slope((b.x - a.x) / (b.y - a.y)),
              sign(a.y < b.y ? 1 : -1) {}

        double at(double y) const { return x + slope * (y - low); }

        double low, high, x, slope, sign;
    };

    static std::size_t band_of(double y) { return static_cast<std::size_t>(std::clamp(y * bands, 0.0, bands - 1.0)); }

    /// The integral of the lesser x, which is the mean less half the distance.
    static double shared(const Edge& a, const Edge& b) {
        const double low = std::max(a.low, b.low);
        const double high = std::min(a.high, b.high);
        if (low >= high) return 0;
        const double first = a.at(low) - b.at(low);
        const double last = a.at(high) - b.at(high);
        const double distance =
            first * last >= 0 ? std::abs(first + last) : (first * first + last * last) / std::abs(first - last);
        return a.sign * b.sign * (high - low) * (a.at(low) + a.at(high) + b.at(low) + b.at(high) - distance) / 4;
    }

    double area_ = 0;
    std::array<std::vector<Edge>, bands> starting_, passing_;
};

}  // namespace plasmid::leaf
