#pragma once

#include <plasmid/plasmid.hpp>

namespace plasmid {

/// A walk by Metropolis's rule, under a temperature that falls by one factor with each move.
class Metropolis {
public:
    void parameters(auto& declare) {
        declare(hottest_, "start_temperature",
                "In the problem's units. Left out: half the mean change of a random move")
            .above(0);
        declare(cooling_, "cooling", "The last temperature of a cycle, as a share of the first")
            .above(0)
            .at_most(1)
            .by_default("{$space: {reals: 1e-9, otherwise: 0.02}}");
    }

    void start(Context context) {
        context_ = context;
        cursor_ = Cursor(context);
    }

protected:
    struct Schedule {
        Score hottest{};  ///< Temperatures for the value and for the violation.
        double heat = 1;  ///< The share of them that is left.
        double decay = 1;
        std::uint64_t next_bit = 0;
    };

    /// From the moves around the cursor.
    void calibrate(Random& random) {
        propose(std::clamp<Index>(cursor_.genome().size(), 16, 128), random);
        const auto half_mean_change = [&](double Score::* part) {
            double sum = 0;
            double count = 0;
            for (const Score& score : scores_) {
                const double change = std::abs(score.*part - cursor_.current().*part);
                if (!std::isfinite(change) || change == 0) continue;
                sum += change;
                ++count;
            }
            return count == 0 ? 0 : sum / count / 2;
        };
        schedule_.hottest = {hottest_.value_or(half_mean_change(&Score::value)), half_mean_change(&Score::violation)};
    }

    void reheat(std::uint64_t moves) {
        schedule_.heat = 1;
        schedule_.decay = portable::pow(cooling_, 1 / static_cast<double>(moves));
    }

    /// Proposals are scored several at a time while most are refused. Those after an accepted one are dropped.
    void walk(std::uint64_t moves, Random& random) {
        for (std::uint64_t ahead = 1; moves > 0;) {
            const std::uint64_t asked = std::min(moves, cursor_.incremental() ? ahead : context_.batch());
            propose(asked, random);
            std::size_t refused = 0;
            while (refused < moves_.size() && !accepts(scores_[refused], random)) ++refused;
            const bool accepted = refused < moves_.size();
            if (accepted) cursor_.commit(moves_[refused], scores_[refused]);
            if (accepted && on_bits()) schedule_.next_bit = moves_[refused].first + 1;
            ahead = accepted ? (ahead + 1) / 2 : std::min<std::uint64_t>(ahead + 1, 64);
            for (std::uint64_t used = accepted ? refused + 1 : asked; used > 0; --used, --moves)
                schedule_.heat *= schedule_.decay;
        }
    }

    Context context_;
    Cursor cursor_;
    Schedule schedule_;

private:
    bool on_bits() const { return cursor_.genome().shape().is(spaces::bits); }

    /// Bits take turns, which is quicker than drawing them and cools as well.
    void propose(std::uint64_t count, Random& random) {
        moves_.resize(on_bits() ? count : 0);
        const Bits bits = cursor_.genome().bits();
        for (Move& move : moves_) {
            const auto gene = static_cast<Index>(schedule_.next_bit == bits.size() ? 0 : schedule_.next_bit);
            move = assign_move(gene, bits[gene] ? 0 : 1);
            schedule_.next_bit = gene + 1;
        }
        for (count -= moves_.size(); count > 0; --count) {
            const Index gene = random.below(cursor_.genome().size());
            const auto suggested = cursor_.suggest(gene);
            if (suggested && !suggested->empty()) {
                moves_.push_back((*suggested)[random.below(suggested->size())]);
            } else if (const auto move = random_move(cursor_.genome(), gene, random)) {
                moves_.push_back(*move);
            }
        }
        scores_.resize(moves_.size());
        cursor_.score(moves_, scores_);
    }

    /// On the violation if that changes, and otherwise on the value.
    bool accepts(Score after, Random& random) const {
        const Score before = cursor_.current();
        if (failed(before)) return true;
        const bool by_value = after.violation == before.violation;
        const double loss = by_value ? before.value - after.value : after.violation - before.violation;
        const double temperature = schedule_.heat * (by_value ? schedule_.hottest.value : schedule_.hottest.violation);
        // Taking every tie would only carry the same bits back and forth.
        const Word drawn = random.word();
        if (loss <= 0) return loss < 0 || drawn % 4 != 0;
        // The leading zeros bound the logarithm, which then is seldom needed.
        if (loss >= (std::countl_zero(drawn) + 1) * std::numbers::ln2 * temperature) return false;
        return loss <
               -portable::log(static_cast<double>(static_cast<std::int64_t>(drawn >> 11U) + 1) * 0x1p-53) * temperature;
    }

    std::optional<double> hottest_;
    double cooling_ = 0;
    std::vector<Move> moves_;
    std::vector<Score> scores_;
};

/// It cannot know how long the run will be, so it cools in cycles, each twice as long as the last.
class Annealing : public Metropolis {
public:
    static constexpr About about{"annealing",
                                 "Take random moves, and worse ones ever more rarely as the temperature falls"};

    void parameters(auto& declare) {
        Metropolis::parameters(declare);
        declare(sweeps_, "sweeps", "Moves in the first cycle, for each gene").between(1, 1e9);
    }

    void start(Context context) {
        Metropolis::start(context);
        current_ = Population(context.space(), 0);
    }

    void step(Random& random) {
        const std::uint64_t length = current_.space().length();
        if (current_.size() == 0) {
            current_.resize(1);
            current_.randomize(random);
            context_.evaluate(current_);
        }
        cursor_.load(current_[0], current_.score(0));
        if (cycle_ == 0) {
            cycle_ = (sweeps_ * length + 1) / 2;
            return calibrate(random);
        }
        if (moves_left_ == 0) reheat(moves_left_ = cycle_ *= 2);
        // Long enough that loading the cursor costs next to nothing.
        const std::uint64_t moves =
            std::min(moves_left_, cursor_.incremental() ? std::max<std::uint64_t>(64 * length, 1 << 16)
                                                        : std::max<std::uint64_t>(length, context_.batch()));
        walk(moves, random);
        moves_left_ -= moves;
        current_[0].copy(cursor_.genome());
        current_.set_score(0, cursor_.current());
    }

    PopulationView members() const { return current_; }
    void state(auto& keep) { keep(current_, schedule_, cycle_, moves_left_); }

private:
    Index sweeps_ = 16;

    Population current_;
    std::uint64_t cycle_ = 0;
    std::uint64_t moves_left_ = 0;
};

class CoolingCycle : public Metropolis {
public:
    static constexpr About about{"annealing",
                                 "One cycle of annealing, whose end is kept if it is no worse than its start"};

    void parameters(auto& declare) {
        Metropolis::parameters(declare);
        declare(sweeps_, "sweeps", "Moves for each gene").between(1, 1e9);
    }

    Score improve(MutableGenome genome, Score score, Random& random) {
        const std::uint64_t moves = std::uint64_t{sweeps_} * genome.size();
        cursor_.load(genome, score);
        schedule_ = {};
        calibrate(random);
        reheat(moves);
        walk(moves, random);
        if (better(score, cursor_.current())) return score;
        genome.copy(cursor_.genome());
        return cursor_.current();
    }

private:
    Index sweeps_ = 100;
};

}  // namespace plasmid
