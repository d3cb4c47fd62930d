#pragma once

#include "run/run.hpp"

namespace plasmid {

/// A run's result in a few lines for a person.
std::string summary_text(const Run& run);

/// The same lines, as a JSON object.
std::string summary_json(const Run& run);

}  // namespace plasmid
