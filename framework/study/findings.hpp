#pragma once

#include "study/study.hpp"

namespace plasmid {

/// What a complete study has found, as the JSON of docs/experiments.md, with every run.
Json findings_of(const Experiment& experiment, const Study& study, const Outcomes& outcomes);

/// For the terminal.
std::string findings_table(const Json& findings);

}  // namespace plasmid
