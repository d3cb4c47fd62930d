#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace plasmid {

/// This program, run again. Its standard output and standard error come through one pipe.
class ChildProcess {
public:
    explicit ChildProcess(const std::vector<std::string>& arguments);
    /// Waits for it to end.
    ~ChildProcess();

    /// To its standard input, unless it has ended.
    void write_line(const std::string& line);

    /// None once it has ended. One thread may read while another writes.
    std::optional<std::string> read_line();

private:
    struct Pipes;
    std::unique_ptr<Pipes> pipes_;
};

/// Runs this program again, and returns all that it wrote.
std::string run_self(const std::vector<std::string>& arguments);

}  // namespace plasmid
