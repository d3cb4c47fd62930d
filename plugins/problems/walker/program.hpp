#pragma once

#include <plasmid/plasmid.hpp>

namespace plasmid::walking {

/// Moves one joint by single units. As genes: twice the joint, plus 1 for `-`; then the count, which may be 0.
struct Command {
    static constexpr Index codes = 14;
    static constexpr Index most_repeats = 16;

    Index code, count;

    Index joint() const { return code / 2; }
    int direction() const { return code % 2 == 0 ? 1 : -1; }
    std::string name() const { return text(joint(), code % 2 == 0 ? '+' : '-'); }
};

using Program = std::vector<Command>;

/// As "6+ 7, 4- 12".
inline std::string written(const Program& program) {
    std::string words;
    for (const Command command : program) words += text(words.empty() ? "" : ", ", command.name(), ' ', command.count);
    return words;
}

}  // namespace plasmid::walking
