#pragma once

namespace plasmid {

/// As a parameter's default: the one that suits the space.
inline constexpr const char* usual_mutation =
    "{$space: {bits: bit-flip, integers: random-reset, permutation: inversion, reals: polynomial}}";

}  // namespace plasmid
