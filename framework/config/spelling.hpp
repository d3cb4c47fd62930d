#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plasmid {

using Names = std::vector<std::string>;

/// "a, b, c".
std::string joined(const Names& names, std::string_view separator = ", ");

/// The name that `word` most likely is a slip for, or "".
std::string nearest(std::string_view word, const Names& names);

/// A sentence that offers the nearest name, or lists them all if none is near.
std::string suggestion(std::string_view word, const Names& names);

}  // namespace plasmid
