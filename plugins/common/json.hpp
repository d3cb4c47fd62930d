#pragma once

#include <plasmid/sets.hpp>
#include <plasmid/text.hpp>

namespace plasmid {

/// A JSON list of item(i) for each i below count. An item is a number, or a string that is JSON already.
template <class Item>
std::string json_list(std::size_t count, const Item& item) {
    std::string json = "[";
    for (Index i = 0; i < count; ++i) json += text(i == 0 ? "" : ",", item(i));
    return json + ']';
}

template <class Numbers>
std::string json_list(const Numbers& numbers) {
    return json_list(numbers.size(), [&](Index i) { return numbers[i]; });
}

inline std::string json_sets(const Sets& sets) {
    return json_list(sets.size(), [&](Index set) { return json_list(sets[set]); });
}

}  // namespace plasmid
