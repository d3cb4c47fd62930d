#pragma once

#include <plasmid/random.hpp>
#include <vector>

namespace plasmid {

/// Draws an index in proportion to its weight, in constant expected time.
class Wheel {
public:
    /// weight(i) is finite and not negative, and at least one is positive.
    template <class Weight>
    void build(Index count, const Weight& weight) {
        ends_.resize(count);
        double total = 0;
        for (Index i = 0; i < count; ++i) ends_[i] = total += weight(i);
        for (double& end : ends_) end = end / total * count;
        guide_.resize(count);
        for (Index slot = 0, i = 0; slot < count; ++slot) {
            while (i + 1 < count && ends_[i] <= slot) ++i;
            guide_[slot] = i;
        }
    }

    /// The index at a share of the way round, from 0 to below 1.
    Index at(double share) const {
        const auto count = static_cast<Index>(ends_.size());
        const double point = std::min(share, 1 - 0x1p-52) * count;
        Index i = guide_[static_cast<Index>(point)];
        while (i + 1 < count && ends_[i] <= point) ++i;
        return i;
    }

    Index spin(Random& random) const { return at(random.uniform()); }

private:
    std::vector<double> ends_;  ///< Of each index's sector, on a wheel of circumference `count`.
    std::vector<Index> guide_;  ///< The first sector that reaches beyond each whole number.
};

}  // namespace plasmid
