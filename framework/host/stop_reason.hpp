#pragma once

#include <cstdint>

namespace plasmid {

enum class StopReason : std::uint8_t {
    none,
    target,
    evaluations,
    seconds,
    generations,
    stagnation,
    convergence,
    finished,
    stalled,
    interrupted,
    error
};

struct StopText {
    const char* name;  ///< As `stopped` has it.
    const char* meaning;
};

constexpr StopText stop_text(StopReason reason) {
    switch (reason) {
        case StopReason::target: return {"target", "the target was reached"};
        case StopReason::evaluations: return {"evaluations", "the evaluations were spent"};
        case StopReason::seconds: return {"seconds", "the time was up"};
        case StopReason::generations: return {"generations", "the last generation was done"};
        case StopReason::stagnation: return {"stagnation", "the best had stagnated"};
        case StopReason::convergence: return {"convergence", "the algorithm had converged"};
        case StopReason::finished: return {"finished", "the algorithm had nothing left to try"};
        case StopReason::stalled: return {"stalled", "the algorithm no longer scored anything new"};
        case StopReason::interrupted: return {"interrupted", "it was interrupted"};
        default: return {"error", "it failed"};
    }
}

}  // namespace plasmid
