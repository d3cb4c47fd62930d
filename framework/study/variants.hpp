#pragma once

#include <plasmid/spelling.hpp>

#include "config/node.hpp"

namespace plasmid {

/// A tree with one choice made wherever it offered several.
struct Variant {
    Node node;
    std::vector<std::pair<std::string, std::string>> choices{};  ///< Each path, with what was chosen.

    /// As "length=100 k=5".
    std::string label() const;
};

inline constexpr std::size_t max_variants = 100'000;

/// Every combination of the values in mappings such as {KEYWORD: [1, 2]} or {KEYWORD: {from: 1, to: 9, step: 2}}.
std::vector<Variant> variants_of(const Node& node, const std::string& keyword);

}  // namespace plasmid
