#include "host/gate_cursor.hpp"

namespace plasmid {

GateCursor::GateCursor(Gate& gate, const plasmid_incremental& table)
    : gate_(gate), table_(table), direction_(gate.problem().direction()), rows_(gate.problem().space(), 2) {
    check(table_.open(gate.problem().instance().self, &own_));
}

GateCursor::~GateCursor() {
    // A fault here loses only the claim, and the problem will meet it again.
    if (gate_.claimant_ == this) guard(nullptr, [&] { gate_.settle(); });
    table_.close(own_);
}

const void* GateCursor::load(const void* genome) {
    gate_.pay_for_moves(rows_.space().length());
    leave_peak();
    trail_whole_ = false;
    rows_[0].copy(Genome(rows_.space(), genome));
    check(table_.load(own_, position()));
    return position();
}

void GateCursor::score(std::span<const Move> moves, Score* scores) {
    gate_.pay_for_moves(moves.size());
    check(table_.score(own_, position(), moves.data(), static_cast<Index>(moves.size()), scores));
    for (Score& score : std::span(scores, moves.size())) score = DefinedProblem::maximised(score, direction_);
    gate_.partial_evaluations_.add(moves.size());
}

Score GateCursor::commit(Move move) {
    gate_.pay_for_moves(1);
    Score score{};
    check(table_.commit(own_, position(), move, &score));
    score = DefinedProblem::maximised(score, direction_);
    gate_.partial_evaluations_.add(1);

    const bool record = better(score, gate_.record_);
    if (!record) leave_peak();
    rows_[0].apply(move);
    trail_whole_ = trail_whole_ && trail_.size() * 64 < rows_.space().row_bytes();
    if (trail_whole_) trail_.push_back(move);
    if (record) {
        on_peak_ = true;
        gate_.record_ = score;
        gate_.claimant_ = this;
        if (gate_.meets_target(score)) gate_.settle();
    }
    return score;
}

void GateCursor::focus(const Index** genes, Index* count) {
    *count = std::numeric_limits<Index>::max();
    if (table_.focus != nullptr) check(table_.focus(own_, position(), genes, count));
}

void GateCursor::suggest(Index gene, const Move** moves, Index* count) {
    *count = std::numeric_limits<Index>::max();
    if (table_.suggest != nullptr) check(table_.suggest(own_, position(), gene, moves, count));
}

Rows GateCursor::peak() {
    leave_peak();
    return rows_.slice(1, 1);
}

void GateCursor::leave_peak() {
    if (!std::exchange(on_peak_, false)) return;
    if (trail_whole_) {
        for (const Move move : trail_) rows_[1].apply(move);
    } else {
        rows_[1].copy(rows_[0]);
    }
    trail_.clear();
    trail_whole_ = true;
}

}  // namespace plasmid
