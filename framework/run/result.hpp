#pragma once

#include "run/run.hpp"

namespace plasmid {

/// What the problem says of a genome, as a JSON object on one line. A fault in that is told within it, since it must
/// not cost the user the genome.
std::string details_json(const DefinedProblem& problem, Genome genome);

/// One scored row as a JSON object, in the problem's own units and direction.
std::string score_json(const DefinedProblem& problem, PopulationView row, const std::string& details);

/// What result.json holds.
std::string result_json(const Run& run);

/// The files in which the problem writes the best genome.
std::vector<Output> result_files(const Run& run);

}  // namespace plasmid
