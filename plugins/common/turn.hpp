#pragma once

#include <cmath>
#include <numbers>

namespace plasmid {

/// The sine and the cosine of an angle, the same to the last bit on every platform, which those of <cmath> are not.
struct Turn {
    double sin = 0;
    double cos = 1;

    static Turn by_degrees(double degrees) {
        const double halves = std::floor(degrees / 180 + 0.5);
        const double angle = (degrees - 180 * halves) * (std::numbers::pi / 180);
        Turn turn{1, 1};
        for (int term = 22; term > 0; term -= 2) {
            turn.sin = 1 - turn.sin * (angle * angle * (1.0 / (term * (term + 1))));
            turn.cos = 1 - turn.cos * (angle * angle * (1.0 / (term * (term - 1))));
        }
        const double sign = halves == 2 * std::floor(halves / 2) ? 1 : -1;
        return {sign * angle * turn.sin, sign * turn.cos};
    }
};

}  // namespace plasmid
