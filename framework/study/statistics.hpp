#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace plasmid::statistics {

/// Mann and Whitney's, two-sided, by the normal approximation with corrections for ties and for continuity. Samples are
/// ranked within their stratum, such as one instance, and the strata are summed, after van Elteren.
class RankTest {
public:
    template <class Key>
    RankTest& add(const std::vector<Key>& first, const std::vector<Key>& second) {
        std::vector<std::pair<Key, bool>> all;
        all.reserve(first.size() + second.size());
        for (const Key& key : first) all.emplace_back(key, false);
        for (const Key& key : second) all.emplace_back(key, true);
        std::ranges::sort(all);
        double second_ranks = 0;
        double ties = 0;
        for (auto tied = all.begin(); tied != all.end();) {
            const auto end =
                std::find_if(tied, all.end(), [&](const auto& other) { return other.first != tied->first; });
            const auto count = static_cast<double>(end - tied);
            const double rank = static_cast<double>(tied - all.begin()) + (count + 1) / 2;
            ties += count * count * count - count;
            for (; tied != end; ++tied) second_ranks += tied->second ? rank : 0;
        }
        const auto m = static_cast<double>(first.size());
        const auto n = static_cast<double>(second.size());
        wins_ += second_ranks - n * (n + 1) / 2;
        pairs_ += m * n;
        variance_ += m * n / 12 * (m + n + 1 - ties / ((m + n) * (m + n - 1)));
        return *this;
    }

    /// Vargha and Delaney's: the chance that one of the first sample is less than one of the second, with ties as half.
    double a12() const { return wins_ / pairs_; }

    double p() const {
        const double excess = std::abs(wins_ - pairs_ / 2) - 0.5;
        return excess <= 0 ? 1 : std::erfc(excess / std::sqrt(2 * variance_));
    }

private:
    double wins_ = 0, pairs_ = 0, variance_ = 0;
};

/// Holm's correction of the p-values of one family of tests.
inline std::vector<double> holm(std::vector<double> p) {
    std::vector<std::size_t> order(p.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t test) { return p[test]; });
    double highest = 0;
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        p[order[rank]] = highest = std::clamp(p[order[rank]] * static_cast<double>(p.size() - rank), highest, 1.0);
    return p;
}

/// The b of y = a x^b, by least squares on the logarithms.
inline double exponent(std::span<const std::array<double, 2>> points) {
    double mean = 0;
    for (const auto& [x, y] : points) mean += std::log(x) / static_cast<double>(points.size());
    double covariance = 0;
    double variance = 0;
    for (const auto& [x, y] : points) {
        covariance += (std::log(x) - mean) * std::log(y);
        variance += (std::log(x) - mean) * (std::log(x) - mean);
    }
    return covariance / variance;
}

/// The area that points dominate above a reference, with both objectives maximised.
inline double hypervolume(std::vector<std::array<double, 2>> points, std::array<double, 2> reference) {
    std::ranges::sort(points, std::greater{});
    double area = 0;
    for (const auto& [x, y] : points) {
        if (x <= reference[0] || y <= reference[1]) continue;
        area += (x - reference[0]) * (y - reference[1]);
        reference[1] = y;
    }
    return area;
}

}  // namespace plasmid::statistics
