#pragma once

#include "check/trial.hpp"

namespace plasmid {

/// The checks that apply to a component, in the order in which to make them.
Names checks_for(const plasmid_component& component);

/// Returns if the component passes. Otherwise throws a Finding, a Skipped, or the component's own fault.
void make_check(const std::string& name, const Registry& registry, const plasmid_component& component,
                const std::vector<Node>& configs);

/// Those that only problems get.
void check_problem_indices(const Example& example);
void check_incremental(const Example& example);
void check_thread_safety(const Example& example);

}  // namespace plasmid
