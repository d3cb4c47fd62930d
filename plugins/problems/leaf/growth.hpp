#pragma once

#include "common/turn.hpp"
#include "polygon.hpp"

namespace plasmid::leaf {

/// A leaf, grown by a parametric L-system with one production:
///
///     A(i) -> F(internode_i) [ -(angle_i) F(right_i) ] [ +(angle_i) F(left_i) ] A(i + 1)
///
/// The last apex becomes the tip. Each pair of veins points further forward than the one before, so veins never cross,
/// and neither does the outline, which sweeps from tip to tip.
class Growth {
public:
    /// For a target of height 1 and of this width, whose bounding box stands on the origin.
    static Space space(Index pairs, double width) {
        const double reach = std::max(width * 0.75, 0.5);
        std::vector<double> lower{-width / 2, 0.01, 0.01, 0.01, 0.05, -1, -1};
        std::vector<double> upper{width / 2, 0.5, 1, 1, 1, 1, 1};
        for (Index pair = 0; pair < pairs; ++pair) {
            lower.insert(lower.end(), {0.01, 0.1, 0.005, -0.6});
            upper.insert(upper.end(), {1, 1, reach, 0.6});
        }
        return Space::reals(std::move(lower), std::move(upper));
    }

    explicit Growth(Reals genes) : genes_(genes) {
        double internodes = 0;
        double turns = 0.5;
        for (std::size_t gene = first_pair; gene < genes.size(); gene += pair_genes) {
            internodes += genes[gene + internode];
            turns += genes[gene + turn];
        }
        Node apex{0, 180, {genes[stalk] * genes[base_y], genes[stalk] * genes[base_y]}};
        nodes_.push_back(apex);
        for (std::size_t gene = first_pair; gene < genes.size(); gene += pair_genes) {
            apex.height += genes[midrib] * genes[gene + internode] / internodes;
            apex.angle -= 180 * genes[gene + turn] / turns;
            apex.lengths = {genes[gene + length] * (1 + genes[gene + skew]),
                            genes[gene + length] * (1 - genes[gene + skew])};
            nodes_.push_back(apex);
        }
        nodes_.push_back({apex.height, 0, {genes[tip], genes[tip]}});
    }

    /// Anticlockwise from the stalk. Between two veins, the length follows a Catmull-Rom spline.
    Polygon outline() const {
        constexpr std::size_t between = 4;
        const std::size_t half = (nodes_.size() - 1) * between;
        Polygon corners(2 * half);
        corners[half] = at(nodes_.back().height + genes_[tip], 0);
        for (std::size_t node = 0; node + 1 < nodes_.size(); ++node) {
            const Node& from = nodes_[node];
            const Node& to = nodes_[node + 1];
            const Node& before = nodes_[node == 0 ? 1 : node - 1];
            const Node& after = nodes_[std::min(node + 2, nodes_.size() - 1)];
            for (std::size_t part = 0; part < between; ++part) {
                const double t = static_cast<double>(part) / between;
                const Turn direction = Turn::by_degrees(from.angle + t * (to.angle - from.angle));
                for (const std::size_t side : {0U, 1U}) {
                    const double reach =
                        spline(before.lengths[side], from.lengths[side], to.lengths[side], after.lengths[side], t);
                    const std::size_t place = node * between + part;
                    corners[side == 0 || place == 0 ? place : 2 * half - place] =
                        along(from.height + t * (to.height - from.height), direction, side, reach);
                }
            }
        }
        return corners;
    }

    /// The midrib and each vein, as lines.
    std::vector<Polygon> veins() const {
        const auto line = [&](double height, Turn direction, std::size_t side, double reach) {
            Polygon points;
            for (int part = 0; part <= 8; ++part) points.push_back(along(height, direction, side, reach * part / 8));
            return points;
        };
        std::vector<Polygon> lines{
            line(-nodes_[0].lengths[0], {}, 0, nodes_[0].lengths[0] + nodes_.back().height + genes_[tip])};
        for (const Node& node : std::span(nodes_).subspan(1, nodes_.size() - 2)) {
            for (const std::size_t side : {0U, 1U})
                lines.push_back(line(node.height, Turn::by_degrees(node.angle), side, node.lengths[side]));
        }
        return lines;
    }

private:
    enum Gene : std::size_t { base_x, base_y, midrib, tip, stalk, lean, bend, first_pair };
    enum PairGene : std::size_t { internode, turn, length, skew, pair_genes };

    struct Node {
        double height, angle;           ///< Along the midrib, and from it.
        std::array<double, 2> lengths;  ///< Right and left.
    };

    static double spline(double a, double b, double c, double d, double t) {
        return std::max(b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))),
                        std::min(b, c) / 2);
    }

    /// The whole leaf leans and bends.
    Point at(double height, double aside) const {
        return {genes_[base_x] + aside + height * (genes_[lean] + height * genes_[bend]), genes_[base_y] + height};
    }

    Point along(double height, Turn direction, std::size_t side, double reach) const {
        return at(height + reach * direction.cos, (side == 0 ? reach : -reach) * direction.sin);
    }

    Reals genes_;
    std::vector<Node> nodes_;  ///< The stalk, each pair of veins, and the tip.
};

}  // namespace plasmid::leaf
