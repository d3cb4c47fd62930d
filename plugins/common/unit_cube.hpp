#pragma once

#include <Eigen/Core>
#include <plasmid/plasmid.hpp>

#include "common/json.hpp"

/// Reals with each range scaled to the one from 0 to 1, so that no square overflows and all genes weigh alike.
namespace plasmid {

/// A whole gene's range reaches a half beyond its bounds, so that each value has an equal part of it.
inline double lower_edge(SpaceView space, Index gene) { return space.lower(gene) - (space.whole(gene) ? 0.5 : 0); }
inline double full_range(SpaceView space, Index gene) {
    return space.upper(gene) - space.lower(gene) + (space.whole(gene) ? 1 : 0);
}

inline void to_unit(Genome genome, Eigen::Ref<Eigen::VectorXd> point) {
    for (Index gene = 0; gene < genome.size(); ++gene) {
        const double range = full_range(genome.shape(), gene);
        point[gene] = range == 0 ? 0.5 : (genome.reals()[gene] - lower_edge(genome.shape(), gene)) / range;
    }
}

inline double from_unit(SpaceView space, Index gene, double share) {
    return lower_edge(space, gene) + share * full_range(space, gene);
}

/// A normal distribution over the unit cube, in the problem's own units.
inline std::string json_normal(SpaceView space, const Eigen::VectorXd& mean, const Eigen::VectorXd& deviations,
                               const Eigen::MatrixXd& covariance) {
    const Index length = space.length();
    const std::string json = text(
        R"({"mean":)", json_list(length, [&](Index gene) { return from_unit(space, gene, mean[gene]); }),
        R"(,"deviations":)", json_list(length, [&](Index gene) { return deviations[gene] * full_range(space, gene); }));
    if (covariance.size() == 0 || length > 1000) return json + '}';
    const auto correlation = [&](Index a, Index b) {
        const double scale = std::sqrt(covariance(a, a) * covariance(b, b));
        return static_cast<float>(scale > 0 ? covariance(std::max(a, b), std::min(a, b)) / scale : 0);
    };
    return text(
        json, R"(,"correlations":)",
        json_list(length, [&](Index a) { return json_list(length, [&](Index b) { return correlation(a, b); }); }), '}');
}

inline void keep_numbers(Archive& keep, auto&... matrices) {
    (keep.bytes(matrices.data(), static_cast<std::size_t>(matrices.size()) * sizeof(double)), ...);
}

}  // namespace plasmid
