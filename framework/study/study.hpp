#pragma once

#include "run/run.hpp"
#include "study/experiment.hpp"
#include "study/outcomes.hpp"

namespace plasmid {

struct StudyRun {
    const Cell* cell;
    const Case* one;
    std::uint64_t seed;
    Index population;  ///< Only in a bisection.

    std::uint64_t key() const { return plasmid_mix(plasmid_mix(one->inputs + seed) + population); }
};

/// The runs that stand for a cell, and how its population came about.
struct CellRuns {
    std::vector<StudyRun> runs;
    std::string population;
};

/// Decides from the outcomes so far which runs are still wanted, and has them performed.
class Study {
public:
    Study(const Experiment& experiment, Outcomes& outcomes) : experiment_(experiment), outcomes_(outcomes) {}

    /// Whether the folder holds any cell of this experiment.
    bool has_begun() const;

    /// On this many processes, or on the servers of a launch. Returns false if the user interrupted it.
    bool complete(const Registry& registry, unsigned processes, const Lead& lead);

    /// Once it is complete.
    CellRuns runs_of(const Cell& cell) const;

private:
    std::vector<StudyRun> runs_at(const Cell& cell, Index population) const;
    /// Whether every run at this population succeeds; none until that is known.
    std::optional<bool> reliable(const Cell& cell, Index population) const;
    /// The population that the bisection has come to, with whether it is reliable.
    std::pair<Index, std::optional<bool>> bisect(const Cell& cell) const;
    std::vector<StudyRun> wanted(std::size_t at_once) const;

    const Experiment& experiment_;
    Outcomes& outcomes_;
};

}  // namespace plasmid
