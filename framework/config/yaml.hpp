#pragma once

#include "config/node.hpp"

namespace plasmid {

inline constexpr int max_yaml_depth = 64;
/// Of all that aliases add to a document.
inline constexpr std::size_t max_aliased_nodes = 100'000;

/// Reads one YAML or JSON document. File names in it are relative to its folder.
Node read_yaml(const std::filesystem::path& file, std::size_t most_mebibytes = 2);

/// For a snippet, such as a default or a `--set`. Every place in it is just `name`, and file names in it are relative
/// to the current folder.
Node parse_yaml(const std::string& yaml, const std::string& name);

std::string write_yaml(const Node& node);

/// The same on one line.
std::string write_flow_yaml(const Node& node);

}  // namespace plasmid
