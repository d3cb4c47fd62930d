#pragma once

#include <plasmid/abi.h>

#include <cstddef>
#include <functional>
#include <plasmid/state.hpp>
#include <span>
#include <vector>

#include "config/value.hpp"

/// The life of an instance: making it, asking for its extensions, saving and loading it, destroying it.
namespace plasmid::instances {

/// The caller destroys it.
plasmid_instance* create(plasmid_context* context, const Value& recipe);
void destroy(plasmid_instance* instance) noexcept;

/// The table of an extension that a component lists, or null.
const void* listed_extension(const plasmid_component& component, const char* id) noexcept;

/// The same, if this instance offers it.
const void* extension(const plasmid_instance* instance, const char* id) noexcept;

/// Saves or loads it, with its name and the version of its state.
void transfer(const plasmid_instance& instance, plasmid_archive* archive);

/// The bytes of whatever `state` passes to the archive.
std::vector<std::byte> save(const std::function<void(Archive&)>& state);
/// Throws BadInput unless `state` takes exactly these bytes.
void load(std::span<const std::byte> bytes, const std::function<void(Archive&)>& state);

}  // namespace plasmid::instances
