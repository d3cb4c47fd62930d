#pragma once

#include <memory>
#include <optional>
#include <plasmid/kinds/problem.hpp>
#include <plasmid/population.hpp>
#include <string>

namespace plasmid {

/// A problem instance, which someone else owns, with the task that it declared.
class DefinedProblem {
public:
    /// Has the problem define its task, and refuses one that breaks the ABI's rules.
    explicit DefinedProblem(const plasmid_instance& instance);

    const plasmid_instance& instance() const { return instance_; }
    SpaceView space() const { return SpaceView(space_.get()); }
    /// 1 or -1: turns a value in the problem's own direction into a maximised one, and back.
    double direction(Index objective = 0) const { return directions_[objective]; }
    const std::vector<double>& directions() const { return directions_; }
    std::optional<double> optimum() const { return optimum_; }
    const std::string& summary() const { return summary_; }
    /// Null unless its scores take long.
    const plasmid_costly* costly() const { return costly_; }
    bool thread_safe() const { return (instance_.component->flags & PLASMID_THREAD_SAFE) != 0; }

    /// Writes the problem's own scores.
    plasmid_status score(Rows rows) const noexcept;

    /// A score as everyone but the problem sees it.
    static Score maximised(Score own, double direction) {
        if (!std::isfinite(own.value) || !std::isfinite(own.violation)) [[unlikely]]
            return failed_score;
        return {own.value * direction, own.violation > 0 ? own.violation : 0};
    }

    /// The same for a row, in place, with all of its objectives.
    Score maximise(Rows rows, Index row) const {
        Score score = maximised(rows.score(row), direction());
        if (directions_.size() > 1) score = maximise_others(rows.values(row), score);
        rows.set_score(row, score);
        return score;
    }

    /// A JSON object that says what a genome means.
    std::string details(Genome genome) const;

    /// The files in which it writes what a genome means.
    std::vector<Output> outputs(Genome genome) const;

private:
    Score maximise_others(std::span<double> values, Score first) const;

    plasmid_instance instance_;
    std::unique_ptr<plasmid_space> space_;
    std::vector<double> directions_;
    std::optional<double> optimum_;
    std::string summary_;
    const plasmid_costly* costly_ = nullptr;
};

}  // namespace plasmid
