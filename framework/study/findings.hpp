#pragma once

#include "study/study.hpp"

namespace plasmid {

/// What a complete study has found, as the JSON of docs/experiments.md, with every run.
Outcomes::Json findings_of(const Experiment& experiment, const Study& study, const Outcomes& outcomes);

/// For the terminal.
std::string findings_table(const Outcomes::Json& findings);

/// A row for each run.
std::string runs_csv(const Outcomes::Json& findings);

}  // namespace plasmid
