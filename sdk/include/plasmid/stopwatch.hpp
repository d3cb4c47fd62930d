#pragma once

#include <chrono>

namespace plasmid {

/// Runs from when it is made. No choice within a search may depend on it.
class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace plasmid
