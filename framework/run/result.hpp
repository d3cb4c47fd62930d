#pragma once

#include <string>

#include "run/run.hpp"

namespace plasmid {

/// One scored row as a JSON object, in the problem's own units and direction.
std::string score_json(const DefinedProblem& problem, PopulationView rows, Index row);

/// What result.json holds.
std::string result_json(const Run& run);

/// A few lines for a person.
std::string result_summary(const Run& run);

}  // namespace plasmid
