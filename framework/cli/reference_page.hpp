#pragma once

#include "loading/registry.hpp"

namespace plasmid {

/// A Markdown page with the config's own keys, and every component and preset of these kinds.
std::string reference_page(const Registry& registry, const Names& kinds);

}  // namespace plasmid
