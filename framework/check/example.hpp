#pragma once

#include "check/trial.hpp"

namespace plasmid {

/// Ways to try a component, one for each fixture that it accepts. Its parameters come from the first config that uses
/// it; else they are its defaults, with plausible values for required numbers and components. Throws Skipped if that
/// is not enough, and BadInput if it refuses its own defaults.
std::vector<Example> examples_for(const Registry& registry, const plasmid_component& component,
                                  const std::vector<Node>& configs);

}  // namespace plasmid
