#pragma once

#include "config/value.hpp"
#include "loading/registry.hpp"

namespace plasmid {

/// Checks YAML against declarations: expands presets, fills in defaults, and throws BadInput at the first fault.
/// The space is the one that components must fit, or null if it is not known yet.
Value::Pointer check_value(const Registry& registry, const plasmid_space* space, const plasmid_parameter& parameter,
                           const Node& node);

/// The same for a component of some kind.
Value::Pointer check_recipe(const Registry& registry, const plasmid_space* space, const char* kind, const Node& node);

/// Whether a component or a preset works on a space with its defaults.
bool fits(const Registry& registry, const plasmid_space* space, const Registry::Entry& entry);

/// Whether a recipe is refused for its space. Any other fault is left for check_recipe to tell.
bool misfits(const Registry& registry, const plasmid_space* space, const char* kind, const Node& node);

/// Refuses a key that is none of the fields. The owner starts the message, as `selection "rank"`.
void check_keys(const Node& map, const plasmid_parameter* const* fields, const std::string& owner,
                Names also_valid = {});

}  // namespace plasmid
