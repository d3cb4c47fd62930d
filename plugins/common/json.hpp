#pragma once

#include <plasmid/formats.hpp>
#include <plasmid/sets.hpp>

namespace plasmid {

inline std::string json_sets(const Sets& sets) {
    return json_list(sets.size(), [&](Index set) { return json_list(sets[set]); });
}

}  // namespace plasmid
