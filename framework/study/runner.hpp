#pragma once

#include <span>

#include "platform/child_process.hpp"

namespace plasmid {

/// The word that makes the program serve a study's runs.
inline constexpr const char* runner_command = "--serve-runs";

/// One run, as a line of text. The reference is that of a hypervolume.
std::string job_line(const std::string& config, const std::string& folder, std::span<const double> reference);

/// Performs runs in a process of its own, so that even a crash costs only one.
class Runner {
public:
    Runner() = default;
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    /// The outcome as one line of JSON; empty if the user interrupted it.
    std::string perform(std::string_view job);

private:
    std::optional<ChildProcess> child_;
};

/// That process: answers the jobs on standard input.
void serve_runs();

}  // namespace plasmid
