#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

/// The standard library's logarithm and exponential differ between platforms in their last bit, which is enough to
/// send a search another way. These use only arithmetic that IEEE 754 fixes, and are good to a few last bits.
namespace plasmid::portable {

/// For a positive, normal number.
inline double log(double x) {
    // Split x into 2^exponent * m, with m between sqrt(1/2) and sqrt(2); then log m = 2 atanh((m - 1) / (m + 1)).
    const auto bits = std::bit_cast<std::int64_t>(x);
    const std::int64_t exponent = (bits - std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2)) >> 52;
    const auto m = std::bit_cast<double>(bits - exponent * (std::int64_t{1} << 52));
    const double s = (m - 1) / (m + 1);
    const double s2 = s * s;
    const double s4 = s2 * s2;
    const double odd = 1.0 / 3 + s4 * (1.0 / 7 + s4 * (1.0 / 11 + s4 * (1.0 / 15 + s4 * (1.0 / 19))));
    const double even = 1.0 / 5 + s4 * (1.0 / 9 + s4 * (1.0 / 13 + s4 * (1.0 / 17 + s4 * (1.0 / 21))));
    return static_cast<double>(exponent) * std::numbers::ln2 + 2 * (s + s * (s2 * odd + s4 * even));
}

inline double log2(double x) { return log(x) * std::numbers::log2e; }

/// log(1 + x), accurate for a tiny x too.
inline double log1p(double x) {
    const double sum = 1 + x;
    return sum == 1 ? x : log(sum) * x / (sum - 1);
}

inline double exp(double x) {
    if (x < -708) return 0;
    if (!(x <= 709)) return x * std::numeric_limits<double>::infinity();
    // ln 2 in two parts, the first so short that its multiples are exact.
    constexpr double ln2_high = 0x1.62e42fp-1;
    constexpr double ln2_low = 0x1.df473de6af279p-26;
    const double exponent = std::floor(x * std::numbers::log2e + 0.5);
    const double rest = x - exponent * ln2_high - exponent * ln2_low;
    double sum = 1;
    for (int term = 13; term > 0; --term) sum = 1 + sum * (rest * (1.0 / term));
    return sum * std::bit_cast<double>((static_cast<std::int64_t>(exponent) + 1023) << 52);
}

/// For a base of zero or more, and a positive exponent if it is zero.
inline double pow(double base, double exponent) {
    return base < std::numeric_limits<double>::min() ? 0 : exp(exponent * log(base));
}

}  // namespace plasmid::portable
