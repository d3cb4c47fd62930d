#pragma once

#include <plasmid/abi.h>

#include <filesystem>
#include <span>
#include <string>

namespace plasmid {

/// Loads a plugin for the rest of the process, and gives its components, whose descriptors are not yet checked.
/// Throws BadInput if the file is no plugin for this host.
std::span<const plasmid_component* const> load_library(const std::filesystem::path& file);

/// The file that a component came from, or "" for one that a plugin keeps to itself.
std::string library_of(const plasmid_component* component);

/// The running program.
std::filesystem::path program_path();

}  // namespace plasmid
