#pragma once

#include <plasmid/abi.h>

#include <algorithm>
#include <cstdint>
#include <plasmid/math.hpp>
#include <span>
#include <utility>

namespace plasmid {

/// The position of a member in a population, or of a gene in a genome.
using Index = std::uint32_t;

/// A stream of random numbers that is the same on every platform, which those of <random> are not.
class Random : public plasmid_random {
public:
    explicit Random(const plasmid_random& state) : plasmid_random(state) {}
    /// Independent for each position. For parallel work, draw one seed and give each fixed block its position.
    explicit Random(std::uint64_t seed, std::uint64_t position = 0) : Random(plasmid_random_stream(seed, position)) {}

    std::uint64_t word() { return plasmid_random_next(this); }
    /// 0 to bound - 1. The bound must be positive and fit an Index.
    Index below(std::uint64_t bound) { return plasmid_random_below(this, static_cast<Index>(bound)); }
    /// 0 to bound - 1, but never `excluded`. The bound must be at least 2.
    Index other_than(Index excluded, Index bound) {
        const Index drawn = below(bound - 1);
        return drawn + static_cast<Index>(drawn >= excluded);
    }
    /// In [0, 1).
    double uniform() { return plasmid_random_uniform(this); }
    bool chance(double probability) { return uniform() < probability; }
    /// With mean 1.
    double exponential() { return -portable::log(1 - uniform()); }

    /// With mean 0 and deviation 1.
    double normal() {
        double drawn = 0;
        normals({&drawn, 1});
        return drawn;
    }

    /// Many of them, two at a time by Marsaglia's polar method.
    void normals(std::span<double> drawn) {
        for (std::size_t i = 0; i < drawn.size();) {
            const double x = 2 * uniform() - 1;
            const double y = 2 * uniform() - 1;
            const double square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            const double scale = std::sqrt(-2 * portable::log(square) / square);
            drawn[i++] = x * scale;
            if (i < drawn.size()) drawn[i++] = y * scale;
        }
    }

    template <class Items>
    void shuffle(Items&& items) {
        for (auto left = static_cast<Index>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    /// Calls visit(i) for each i below count with the given probability, skipping straight from one hit to the next.
    template <class Visit>
    void for_each_hit(std::uint64_t count, double probability, const Visit& visit) {
        if (probability <= 0) return;
        const double scale = probability >= 1 ? 0 : -1 / portable::log1p(-probability);
        for (std::uint64_t next = 0;; ++next) {
            const double gap = exponential() * scale;
            if (!(gap < static_cast<double>(count - next))) return;
            next += static_cast<std::uint64_t>(static_cast<std::int64_t>(gap));
            visit(next);
        }
    }
};

}  // namespace plasmid
