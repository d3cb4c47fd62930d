#include "host/gate.hpp"

#include "host/costly_scores.hpp"
#include "host/gate_cursor.hpp"
#include "host/pending_batch.hpp"

namespace plasmid {

Gate::Gate(DefinedProblem problem, Halt& halt)
    : problem_(std::move(problem)), halt_(halt), best_(problem_.space(), 1), front_(problem_.space()) {
    best_value_.set(failed_score.value);
    best_violation_.set(failed_score.violation);
    if (problem_.costly() != nullptr) costly_ = std::make_unique<CostlyScores>(*this);
}

Gate::~Gate() = default;

std::uint64_t Gate::work() const { return spent() + (costly_ ? costly_->hits() : 0); }

void Gate::open(const Rules& rules) {
    rules_ = rules;
    if (rules.target) target_ = *rules.target * problem_.direction();
    open_ = true;
}

void Gate::require_open() const {
    if (!open_) throw std::logic_error("a component tried to score genomes outside a step. Move that into its step.");
}

void Gate::evaluate(Rows rows) {
    require_open();
    if (claimant_ != nullptr) settle();
    if (costly_) return costly_->evaluate(rows);
    for (Index done = 0; done < rows.size();) {
        // However short the time, a run gives one answer.
        if (evaluations() > 0) halt_.poll();
        if (spent() >= rules_.budget) halt_.stop(StopReason::evaluations);
        const auto allowed = static_cast<Index>(std::min<std::uint64_t>(rows.size() - done, rules_.budget - spent()));
        const Index scored = score_some(rows.slice(done, allowed));
        if (commit(rows.slice(done, scored))) halt_.stop(StopReason::target);
        done += scored;
    }
}

plasmid_status Gate::score_here(Rows rows) const noexcept {
    return costly_ ? guard(nullptr, [&] { costly_->score_here(rows); }) : problem_.score(rows);
}

Index Gate::score_some(Rows rows) {
    if (rules_.evaluator == nullptr) {
        const Index count = costly_ ? 1 : rows.size();
        check(score_here(rows.slice(0, count)));
        return count;
    }

    const PendingBatch batch(*this, rows);
    const Index scored = rules_.evaluator->dispatch(batch);
    if (scored < 1 || scored > rows.size()) {
        throw std::logic_error(text("the evaluator ", quote(rules_.evaluator->name()), " must score 1 to ", rows.size(),
                                    " rows, but says ", scored, "."));
    }
    return scored;
}

bool Gate::commit(Rows rows) {
    const bool several = problem_.space().objectives() > 1;
    Score best = best_score();
    for (Index row = 0; row < rows.size(); ++row) {
        const Score score = problem_.maximise(rows, row);
        if (failed(score)) {
            ++failed_evaluations_;
            continue;
        }
        const bool joins_front = several && front_.offer(rows, row);
        if (joins_front) ++improvements_;
        // Of rows that tie in the first objective, the best must be one that the front keeps.
        const bool leads_front = joins_front && !better(best, score);
        if (!leads_front && score.value <= best.value && score.violation >= best.violation) continue;
        // A score within the tolerance of the best may still be the first within that of the target.
        const bool reached = meets_target(score);
        if (!reached && !leads_front && !better(score, best)) continue;
        record_ = best = score;
        best_.copy(0, rows, row);
        best_value_.set(score.value);
        best_violation_.set(score.violation);
        ++improvements_;
        if (trace_ != nullptr)
            trace_->push_back({spent() + row + 1, {score.value * problem_.direction(), score.violation}});
        if (reached) {
            evaluations_.add(row + 1);
            return true;
        }
    }
    evaluations_.add(rows.size());
    return false;
}

void Gate::settle() {
    if (claimant_ == nullptr) return;
    const Rows claimed = std::exchange(claimant_, nullptr)->peak();
    record_ = best_score();
    if (costly_) return costly_->settle(claimed);
    score_some(claimed);
    if (commit(claimed)) halt_.request(StopReason::target);
}

void Gate::prepay(std::uint64_t moves) {
    require_open();
    const Index length = problem_.space().length();
    const std::uint64_t price = (moves - prepaid_moves_ + length - 1) / length;
    if (price >= rules_.budget - spent()) halt_.stop(StopReason::evaluations);
    spent_on_moves_.add(price);
    prepaid_moves_ += price * length;
}

void Gate::state(Archive& keep) {
    keep(evaluations_, partial_evaluations_, spent_on_moves_, failed_evaluations_, prepaid_moves_, improvements_);
    keep(best_value_, best_violation_, best_, front_);
    if (costly_) keep(*costly_);
    record_ = best_score();
    // A resumed run may have been given a lower target.
    if (meets_target(record_)) halt_.request(StopReason::target);
}

}  // namespace plasmid
