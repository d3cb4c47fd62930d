#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <plasmid/context.hpp>

namespace plasmid {

/// Walks through the space move by move. It uses incremental evaluation where the problem offers it and full
/// evaluations otherwise, so a local search is written once. It is no part of saved state: load it in each step.
class Cursor {
public:
    Cursor() = default;
    explicit Cursor(Context context) : context_(context) {
        plasmid_cursor* cursor = nullptr;
        check(host().open_cursor(context.abi(), &cursor));
        cursor_.reset(cursor);
        if (!incremental()) {
            own_ = Population(context.space(), 1);
            trials_ = Population(context.space(), 0);
        }
    }

    /// Whether a move costs only a fraction of an evaluation.
    bool incremental() const { return cursor_ != nullptr; }
    Genome genome() const { return {context_.space(), position_}; }
    Score current() const { return current_; }

    /// Starts from a genome whose score is known.
    void load(Genome start, Score score) {
        current_ = score;
        if (incremental()) return check(host().cursor_load(cursor_.get(), start.data(), &position_));
        own_[0].copy(start);
        position_ = own_[0].data();
    }

    /// What each move would score on its own.
    void score(std::span<const Move> moves, std::span<Score> scores) {
        const auto count = static_cast<Index>(moves.size());
        if (incremental()) return check(host().cursor_score(cursor_.get(), moves.data(), count, scores.data()));
        constexpr std::size_t trial_bytes = 1 << 18;
        const Index most = std::max(context_.batch(), static_cast<Index>(trial_bytes / context_.space().row_bytes()));
        for (Index first = 0; first < count; first += most) {
            const Index rows = std::min(most, count - first);
            copy_to_trials(rows);
            for (Index row = 0; row < rows; ++row) trials_[row].apply(moves[first + row]);
            context_.evaluate(trials_.slice(0, rows));
            for (Index row = 0; row < rows; ++row) scores[first + row] = trials_.score(row);
        }
    }

    Score score(Move move) {
        Score after{};
        score({&move, 1}, {&after, 1});
        return after;
    }

    /// Takes a move whose score is known.
    void commit(Move move, Score after) {
        current_ = after;
        if (incremental()) return check(host().cursor_commit(cursor_.get(), move, &current_));
        own_[0].apply(move);
    }

    /// The genes that the problem thinks worth changing now, if it says. Valid until the next load, commit or focus.
    std::optional<std::span<const Index>> focus() {
        const Index* genes = nullptr;
        Index count = no_advice;
        if (incremental()) check(host().cursor_focus(cursor_.get(), &genes, &count));
        return count == no_advice ? std::nullopt : std::optional(std::span(genes, count));
    }

    /// The moves that the problem thinks worth trying at a gene, if it says. Valid until the next call.
    std::optional<std::span<const Move>> suggest(Index gene) {
        const Move* moves = nullptr;
        Index count = no_advice;
        if (incremental() && suggests_) check(host().cursor_suggest(cursor_.get(), gene, &moves, &count));
        suggests_ = count != no_advice;
        return suggests_ ? std::optional(std::span(moves, count)) : std::nullopt;
    }

private:
    static constexpr Index no_advice = std::numeric_limits<Index>::max();

    void copy_to_trials(Index rows) {
        if (trials_.size() < rows) trials_.resize(rows);
        for (Index row = 0; row < rows; ++row) trials_[row].copy(own_[0]);
    }

    struct Close {
        void operator()(plasmid_cursor* cursor) const { host().close_cursor(cursor); }
    };

    Context context_;
    std::unique_ptr<plasmid_cursor, Close> cursor_;
    Population own_, trials_;  ///< For full evaluations only.
    const void* position_ = nullptr;
    Score current_{};
    bool suggests_ = true;
};

}  // namespace plasmid
