#pragma once

#include "cli/commands.hpp"
#include "run/run.hpp"

namespace plasmid {

/// What `run` and `resume` share: searches with checkpoints, then saves and prints the result. The folder is locked
/// already, or empty for no files. A stored result is kept unless the run gets at least `stored_scores` scores.
ExitStatus search_and_report(Run& run, const std::filesystem::path& folder, const Arguments& arguments,
                             std::uint64_t stored_scores = 0);

}  // namespace plasmid
