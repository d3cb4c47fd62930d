#pragma once

#include "host/gate.hpp"
#include "host/journal.hpp"
#include "host/score_cache.hpp"

namespace plasmid {

/// The gate's way for a problem whose scores take long: the cache, then the journal, and only then the problem. No
/// finished score is dropped, however the run ends.
class CostlyScores {
public:
    explicit CostlyScores(Gate& gate);

    Journal journal;

    /// As Gate::evaluate.
    void evaluate(Rows rows);
    /// As Gate::settle: a row for which the budget has room, even after the run has stopped.
    void settle(Rows claimed);

    /// Any thread, for rows that the evaluator was given: scores them, or takes note of scores from elsewhere.
    void score_here(Rows rows);
    void finished(Rows rows, double seconds);

    /// Whether so many scores have failed, and none succeeded, that the run should end.
    bool hopeless() const {
        return traits_.patience > 0 && !succeeded_ && failures_ >= traits_.patience && gate_.best().size() == 0;
    }

    /// After the search: scores a noisy best afresh, and tells of idle workers.
    void conclude();

    std::uint64_t hits() const { return hits_; }
    /// The fresh scores whose mean the best has.
    Index repeated() const { return repeated_; }

    void state(Archive& keep) { keep(cache_, hits_, hits_in_a_row_); }

private:
    /// Of the budget, for the repeats.
    std::uint64_t reserve() const;
    Index workers_at_once() const;
    /// Gives all of `fresh_` the problem's own scores, or those up to the target. `done_` says which, even if it
    /// throws.
    void fetch(bool heeds_target);
    void fetch_and_commit();
    void repeat_best();
    void tell_of_idle_workers(double after_seconds);
    Journal::Key key_of(Index row) const;
    void add_fresh(PopulationView rows, Index row, std::uint64_t hash);

    Gate& gate_;
    const plasmid_costly& traits_;
    ScoreCache cache_;
    std::uint64_t hits_ = 0;
    std::uint64_t hits_in_a_row_ = 0;
    Index repeated_ = 0;

    Population fresh_;  ///< The rows of one call that count as evaluations.
    std::vector<std::uint64_t> hashes_;
    std::vector<std::uint8_t> done_;
    Population asked_;  ///< Those of them that the journal lacks.
    std::vector<Index> origins_;

    std::atomic<bool> succeeded_ = false;
    std::atomic<std::uint64_t> failures_ = 0;
    std::atomic<double> busy_seconds_ = 0;
    double waited_seconds_ = 0;
    std::uint64_t calls_ = 0, rows_asked_ = 0;
    bool told_ = false;
};

}  // namespace plasmid
