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

/// The same lines, as a JSON object.
std::string summary_json(const Run& run);

/// The other files that hold the result: the problem's own, and the front.
std::vector<Output> result_files(const Run& run);

/// As `stopped` has it.
const char* stop_name(StopReason reason);

}  // namespace plasmid
