#pragma once

#include <algorithm>
#include <span>

namespace plasmid {

/// Of sorted numbers, at least one, by linear interpolation: the default of NumPy and of R.
inline double quantile(std::span<const double> sorted, double share) {
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return sorted[below] +
           (place - static_cast<double>(below)) * (sorted[std::min(below + 1, sorted.size() - 1)] - sorted[below]);
}

}  // namespace plasmid
