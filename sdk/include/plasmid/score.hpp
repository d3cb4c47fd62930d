#pragma once

#include <plasmid/abi.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace plasmid {

/// A value and a constraint violation; zero or less is feasible.
using Score = plasmid_score;

/// What the gate makes of a score that is not finite. It ranks below every other.
inline constexpr Score failed_score{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

inline bool failed(Score score) { return score.violation == failed_score.violation; }

/// Whether a is larger than b by more than rounding could explain. Two different whole numbers never tie.
inline bool exceeds(double a, double b) {
    return a > b && a - b > std::min(PLASMID_TOLERANCE * std::max(std::abs(a), std::abs(b)), 0.5);
}

/// For scores that passed the gate: less violation wins, then more value.
inline bool better(Score a, Score b) {
    if (a.violation != b.violation) {
        if (exceeds(b.violation, a.violation)) return true;
        if (exceeds(a.violation, b.violation)) return false;
    }
    return exceeds(a.value, b.value);
}

}  // namespace plasmid
