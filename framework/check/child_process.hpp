#pragma once

#include <string>
#include <vector>

namespace plasmid {

/// Runs this program again, and returns all that it wrote to standard output and standard error.
std::string run_self(const std::vector<std::string>& arguments);

}  // namespace plasmid
