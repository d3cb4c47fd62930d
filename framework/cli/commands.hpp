#pragma once

#include "cli/arguments.hpp"

namespace plasmid {

/// The exit statuses of the program.
enum ExitStatus : std::uint8_t { exit_finished = 0, exit_failed = 1, exit_bad_input = 2, exit_interrupted = 130 };

/// A command returns its exit status. What it throws counts as bad input.
ExitStatus run_command(const Arguments& arguments);
ExitStatus resume_command(const Arguments& arguments);
ExitStatus evaluate_command(const Arguments& arguments);
ExitStatus compare_command(const Arguments& arguments);
ExitStatus list_command(const Arguments& arguments);
ExitStatus describe_command(const Arguments& arguments);
ExitStatus schema_command(const Arguments& arguments);
ExitStatus new_command(const Arguments& arguments);
ExitStatus check_command(const Arguments& arguments);

/// Tells the user of a fault, on standard error.
void report(const std::string& message);

}  // namespace plasmid
