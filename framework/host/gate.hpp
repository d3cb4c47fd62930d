#pragma once

#include <atomic>
#include <limits>
#include <plasmid/kinds/evaluator.hpp>

#include "host/defined_problem.hpp"
#include "host/front.hpp"
#include "host/halt.hpp"

namespace plasmid {

/// A number that the search writes and the progress line reads, at the cost of a plain one.
template <class Number>
class Shared {
public:
    Number get() const { return number_.load(std::memory_order_relaxed); }
    void set(Number number) { number_.store(number, std::memory_order_relaxed); }
    void add(Number more) { set(get() + more); }

    void state(Archive& keep) {
        Number number = get();
        keep(number);
        set(number);
    }

private:
    std::atomic<Number> number_{};
};

/// A new best, in the problem's own direction, with the budget that was spent by then.
struct Improvement {
    std::uint64_t spent;
    Score score;
};

class CostlyScores;
class GateCursor;

/// Every score passes here. It counts, holds the budget, maximises, ranks failures last and keeps the best.
class Gate {
public:
    struct Rules {
        const Evaluator* evaluator = nullptr;  ///< Null: score on the calling thread.
        std::uint64_t budget = std::numeric_limits<std::uint64_t>::max();
        std::optional<double> target{};  ///< In the problem's own direction.
        std::uint64_t seed = 0;
        Index batch = 1;
        Index servers = 0;      ///< Other processes that score.
        std::string prelude{};  ///< What they need to know of the problem, as YAML.
    };

    Gate(DefinedProblem problem, Halt& halt);
    ~Gate();

    /// Scores pass only from here on.
    void open(const Rules& rules);

    /// Throws Stopped unless all rows were scored and the search is to go on.
    void evaluate(Rows rows);

    /// Scores in full the best that cursors have reached, if it beats the best so far. The budget always has room.
    void settle();

    const DefinedProblem& problem() const { return problem_; }
    std::uint64_t evaluations() const { return evaluations_.get(); }
    std::uint64_t partial_evaluations() const { return partial_evaluations_.get(); }
    std::uint64_t scores() const { return evaluations() + partial_evaluations(); }
    std::uint64_t failed_evaluations() const { return failed_evaluations_; }
    /// Of the budget: evaluations, and what was set aside for moves.
    std::uint64_t spent() const { return evaluations() + spent_on_moves_.get(); }
    /// The same with the hits of the cache.
    std::uint64_t work() const;
    /// Null unless the problem is costly.
    CostlyScores* costly() const { return costly_.get(); }
    /// How often the best, or the front, has changed.
    std::uint64_t improvements() const { return improvements_; }
    /// Maximised; failed_score while there is none.
    Score best_score() const { return {best_value_.get(), best_violation_.get()}; }
    /// One row, or none. With several objectives, the best in the first.
    PopulationView best() const { return best_.slice(0, failed(best_score()) ? 0 : 1); }
    /// With several objectives, the rows that nothing scored has beaten.
    PopulationView front() const { return front_.rows(); }
    Population sorted_front() const { return front_.sorted(); }

    /// From now on, each improvement of the best is added to these.
    void trace(std::vector<Improvement>& improvements) { trace_ = &improvements; }

    /// Between steps.
    void state(Archive& keep);

private:
    friend class CostlyScores;
    friend class GateCursor;
    friend class PendingBatch;

    plasmid_status score_here(Rows rows) const noexcept;
    Index score_some(Rows rows);
    /// Counts rows that hold the problem's own scores, up to one that meets the target. Returns whether one did.
    bool commit(Rows rows);
    bool meets_target(Score score) const { return target_ && score.violation == 0 && !exceeds(*target_, score.value); }
    bool own_score_meets_target(Score own) const {
        return meets_target(DefinedProblem::maximised(own, problem_.direction()));
    }
    void require_open() const;

    void pay_for_moves(std::uint64_t moves) {
        halt_.poll();
        if (moves > prepaid_moves_) prepay(moves);
        // A move may lead to a claim, and one evaluation stays in reserve to settle it.
        if (spent() >= rules_.budget) halt_.stop(StopReason::evaluations);
        prepaid_moves_ -= moves;
    }
    void prepay(std::uint64_t moves);

    DefinedProblem problem_;
    Halt& halt_;
    Rules rules_;
    std::optional<double> target_;  ///< Maximised.
    bool open_ = false;
    std::unique_ptr<CostlyScores> costly_;

    Shared<std::uint64_t> evaluations_, partial_evaluations_, spent_on_moves_;
    std::uint64_t failed_evaluations_ = 0;
    std::uint64_t prepaid_moves_ = 0;
    std::uint64_t improvements_ = 0;
    Shared<double> best_value_, best_violation_;
    Population best_;
    Front front_;
    std::vector<Improvement>* trace_ = nullptr;

    Score record_ = failed_score;     ///< The best score, or a better one that a cursor has claimed.
    GateCursor* claimant_ = nullptr;  ///< That cursor.
};

}  // namespace plasmid
