#pragma once

#include "neighbourhood.hpp"

namespace plasmid {

class Tabu {
public:
    static constexpr About about{
        "tabu", "Always take the best move, but for a while never give a gene back a value that it had"};

    void parameters(auto& declare) {
        declare(tenure_, "tenure",
                "Moves for which a value stays forbidden, plus up to 10 at random. Left out: it follows the number of "
                "genes in play");
        declare(patience_, "patience",
                "Moves without a new best before the search ends. Left out: 100 for each gene, or 2 without "
                "incremental evaluation")
            .at_least(1);
        declare(sweeps_, "sweeps",
                "The most moves that one search scores, for each gene. Left out: enough for about a second")
            .between(1, 1e9);
    }

    void start(Context context) {
        const SpaceView space = context.space();
        cursor_ = Cursor(context);
        for (Index gene = 0; gene < space.length() && !space.is(spaces::reals); ++gene)
            stride_ = std::max<std::size_t>(stride_, space.cardinality(gene));
        // Beyond this size, entries are shared, which only forbids a little more.
        free_at_.resize(std::bit_ceil(
            std::min(stride_ * space.length(), std::max(std::size_t{1} << 22U, std::size_t{2} * space.length()))));
    }

    Score improve(MutableGenome genome, Score score, Random& random) {
        const std::uint64_t patience =
            patience_.value_or(std::uint64_t{genome.size()} * (cursor_.incremental() ? 100 : 2));
        cursor_.load(genome, score);
        std::ranges::fill(free_at_, 0);
        // A step must end, so that the run can take stock, even while it still improves.
        std::int64_t work_left = cursor_.incremental() ? 1 << 28 : 1 << 21;
        if (sweeps_) work_left = std::int64_t{*sweeps_} * genome.size();
        bool unsaved = false;
        Index last_gain = 0;
        Index misses = 0;
        // Far from an optimum, a few moves have a good one among them. After four misses, twice as many are tried.
        std::size_t sample = genome.size() * (stride_ - 1) > most_moves ? 16 : most_moves;
        for (now_ = 1; now_ - last_gain <= patience && work_left > 0; ++now_) {
            const Index in_play = gather(sample, random);
            if (moves_.empty()) break;
            work_left -= std::ssize(moves_) + 16;
            scores_.resize(moves_.size());
            cursor_.score(moves_, scores_);
            const std::size_t chosen = choose(score, random);
            if (sample < most_moves) {
                misses = better(scores_[chosen], score) ? 0 : misses + 1;
                if (misses > 0) {
                    if (misses % 4 == 0) sample *= 2;
                    --now_;  // No move was made.
                    continue;
                }
            }
            const bool keeps_up = !better(score, scores_[chosen]);
            if (unsaved && !keeps_up) genome.copy(cursor_.genome());
            forbid_undoing(moves_[chosen], std::uint64_t{now_} + 2 + random.below(10) + tenure_.value_or(in_play));
            cursor_.commit(moves_[chosen], scores_[chosen]);
            if (better(cursor_.current(), score)) last_gain = now_;
            if (keeps_up) score = cursor_.current();
            unsaved = keeps_up;
        }
        if (unsaved) genome.copy(cursor_.genome());
        return score;
    }

private:
    static constexpr std::size_t most_moves = 4096;

    /// Lists the moves at the genes in play, or at a random run of them if they are very many. Returns a tenure that
    /// suits: for a problem that names the genes, Galinier and Hao's share of their number.
    Index gather(std::size_t sample, Random& random) {
        const auto focus = cursor_.focus();
        const bool focused = focus && !focus->empty();
        const Index count = focused ? static_cast<Index>(focus->size()) : cursor_.genome().size();
        moves_.clear();
        for (Index left = count, next = random.below(count); left > 0 && moves_.size() < sample; --left) {
            add_moves(cursor_, focused ? (*focus)[next] : next, random, moves_);
            next = next + 1 == count ? 0 : next + 1;
        }
        return focused ? count * 6 / 10 : random.below(count / 8 + 1);
    }

    /// The best move that is allowed or beats the best so far, with ties drawn at random. If there is none, any.
    std::size_t choose(Score best, Random& random) {
        Score leading = failed_score;
        tied_.clear();
        for (Index i = 0; i < moves_.size(); ++i) {
            const Score score = scores_[i];
            if (score.violation > leading.violation ||
                (score.violation == leading.violation && score.value < leading.value))
                continue;
            if (forbidden(moves_[i]) && !better(score, best)) continue;
            if (better(score, leading)) {
                leading = score;
                tied_.clear();
            }
            tied_.push_back(i);
        }
        return tied_.empty() ? random.below(moves_.size()) : tied_[random.below(tied_.size())];
    }

    std::uint64_t& free_at(Index gene, Index value) {
        return free_at_[(gene * stride_ + value) & (free_at_.size() - 1)];
    }

    bool forbidden(Move move) {
        if (move.type == PLASMID_SHIFT) return free_at(move.first, falls(move)) > now_;
        if (move.type == PLASMID_ASSIGN) return free_at(move.first, move.second) > now_;
        return free_at(move.second, cursor_.genome()[move.first]) > now_;
    }

    /// A real gene may not turn back, so its two directions take the place of values.
    static Index falls(Move shift) { return std::bit_cast<float>(shift.second) < 0 ? 1 : 0; }

    void forbid_undoing(Move move, std::uint64_t until) {
        if (move.type == PLASMID_SHIFT) {
            free_at(move.first, 1 - falls(move)) = until;
            return;
        }
        free_at(move.first, cursor_.genome()[move.first]) = until;
        if (move.type != PLASMID_ASSIGN) free_at(move.second, cursor_.genome()[move.second]) = until;
    }

    std::optional<Index> tenure_, sweeps_;
    std::optional<std::uint64_t> patience_;
    Cursor cursor_;
    std::size_t stride_ = 2;
    std::vector<std::uint64_t> free_at_;  ///< For each gene and value, the move from which it may return.
    Index now_ = 0;
    std::vector<Move> moves_;
    std::vector<Score> scores_;
    std::vector<Index> tied_;
};

}  // namespace plasmid
