#pragma once

#include <plasmid/plasmid.hpp>

namespace plasmid {

/// In the problem's own direction, of the members that did not fail; none if there are no such.
inline std::optional<double> mean_value(const Progress& progress) {
    const PopulationView members = progress.members == nullptr ? PopulationView() : PopulationView(*progress.members);
    double sum = 0;
    double count = 0;
    for (Index row = 0; row < members.size(); ++row) {
        if (failed(members.score(row))) continue;
        sum += members.score(row).value;
        ++count;
    }
    return count == 0 ? std::nullopt : std::optional(sum / count * progress.direction);
}

}  // namespace plasmid
