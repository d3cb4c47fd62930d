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

/// The files that a path with `*` and `?` matches, in order.
std::vector<std::filesystem::path> matching_files(const std::filesystem::path& pattern);

/// Puts `text` wherever the tree has this word, without quotes. Returns whether it had.
bool substitute(Node& node, std::string_view word, const std::string& text);

/// Makes the file names in a tree relative to this folder.
void set_folder(Node& node, const std::shared_ptr<const std::filesystem::path>& folder);

}  // namespace plasmid
