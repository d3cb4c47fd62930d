#pragma once

#include "cli/commands.hpp"
#include "run/run.hpp"

namespace plasmid {

class StoredResult;

/// What `run` and `resume` share: searches with checkpoints, then saves and prints the result. The folder is locked
/// already, or empty for no files. A stored result is kept for as long as the run is behind it.
ExitStatus search_and_report(Run& run, const std::filesystem::path& folder, const Arguments& arguments,
                             StoredResult* stored = nullptr);

}  // namespace plasmid
