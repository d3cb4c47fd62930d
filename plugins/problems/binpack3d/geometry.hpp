#pragma once

#include "order.hpp"

namespace plasmid::packing {

/// x, y and z in one register; the fourth lane means nothing. A comparison gives all ones or zero in each lane.
using Triple = Length __attribute__((vector_size(16)));

inline Triple triple(Size size) { return Triple{size[0], size[1], size[2], 0}; }
inline Size plain(Triple size) { return {size[0], size[1], size[2]}; }
inline double volume_of(Triple size) { return volume_of(plain(size)); }

/// A bit for each axis on which a comparison holds.
inline unsigned axes(Triple holds) {
#ifdef __SSE__
    using Floats = float __attribute__((vector_size(16)));
    return static_cast<unsigned>(__builtin_ia32_movmskps(std::bit_cast<Floats>(holds))) & 7U;
#else
    return static_cast<unsigned>((holds[0] & 1) | (holds[1] & 2) | (holds[2] & 4));
#endif
}

inline bool all(Triple holds) { return axes(holds) == 7; }
inline bool within(Triple size, Triple room) { return axes(size > room) == 0; }
inline Triple lesser(Triple a, Triple b) { return a < b ? a : b; }
inline Triple greater(Triple a, Triple b) { return a > b ? a : b; }

/// `base`, but as `other` on one axis.
inline Triple with_axis(Triple base, unsigned axis, Triple other) {
    return Triple{0, 1, 2, 3} == static_cast<Length>(axis) ? other : base;
}

struct Cuboid {
    Triple low, high;

    Triple size() const { return high - low; }
    bool cuts(const Cuboid& other) const { return all((low < other.high) & (other.low < high)); }
    bool touches(const Cuboid& other) const { return axes((low > other.high) | (other.low > high)) == 0; }
    bool holds(const Cuboid& other) const { return axes((low > other.low) | (other.high > high)) == 0; }
    Cuboid common(const Cuboid& other) const { return {greater(low, other.low), lesser(high, other.high)}; }

    /// Whether they overlap when seen from above.
    bool shades(const Cuboid& other) const { return (axes((low < other.high) & (other.low < high)) & 3U) == 3; }
    std::int64_t base() const { return std::int64_t{size()[0]} * size()[1]; }
};

}  // namespace plasmid::packing
