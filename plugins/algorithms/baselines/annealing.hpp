#pragma once

#include "neighbourhood.hpp"

namespace plasmid {

/// It cannot know how long the run will be, so it cools in cycles, each twice as long as the last.
class Annealing {
public:
    static constexpr About about{"annealing",
                                 "Take random moves, and worse ones ever more rarely as the temperature falls"};

    void parameters(auto& declare) {
        declare(hottest_, "start_temperature",
                "In the problem's units. Left out: half the mean change of a random move")
            .above(0);
        declare(cooling_, "cooling", "The last temperature of a cycle, as a share of the first")
            .above(0)
            .at_most(1)
            .by_default("{$space: {reals: 1e-9, otherwise: 0.02}}");
        declare(sweeps_, "sweeps", "Moves in the first cycle, for each gene").between(1, 1e9);
    }

    void start(Context context) {
        context_ = context;
        cursor_ = Cursor(context);
        current_ = Population(context.space(), 0);
    }

    Phase step(Random& random) {
        const bool first = current_.size() == 0;
        if (first) {
            current_.resize(1);
            current_.randomize(random);
            context_.evaluate(current_);
        }
        cursor_.load(current_[0], current_.score(0));
        if (first) return calibrate(random);

        if (schedule_.moves_left == 0) {
            schedule_.moves_left = schedule_.cycle *= 2;
            schedule_.heat = 1;
            schedule_.decay = portable::pow(cooling_, 1 / static_cast<double>(schedule_.cycle));
        }
        // Long enough that loading the cursor costs next to nothing.
        const std::uint64_t length = current_.space().length();
        const std::uint64_t moves =
            std::min(schedule_.moves_left, cursor_.incremental() ? std::max<std::uint64_t>(64 * length, 1 << 16)
                                                                 : std::max<std::uint64_t>(length, context_.batch()));
        walk(moves, random);
        schedule_.moves_left -= moves;
        current_[0].copy(cursor_.genome());
        current_.set_score(0, cursor_.current());
        return Phase::searching;
    }

    PopulationView members() const { return current_; }
    void state(auto& keep) { keep(current_, schedule_); }

private:
    struct Schedule {
        Score hottest{};  ///< Temperatures for the value and for the violation.
        double heat = 1;  ///< The share of them that is left.
        double decay = 1;
        std::uint64_t cycle = 0;
        std::uint64_t moves_left = 0;
    };

    void propose(std::uint64_t count, Random& random) {
        moves_.clear();
        for (; count > 0; --count) {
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

    Phase calibrate(Random& random) {
        propose(std::clamp<Index>(current_.space().length(), 16, 128), random);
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
        schedule_.cycle = (std::uint64_t{sweeps_} * current_.space().length() + 1) / 2;
        return Phase::searching;
    }

    /// Metropolis's rule, on the violation if that changes and otherwise on the value.
    bool accepts(Score after, Random& random) const {
        const Score before = cursor_.current();
        if (failed(before)) return true;
        const bool by_value = after.violation == before.violation;
        const double loss = by_value ? before.value - after.value : after.violation - before.violation;
        const double temperature = schedule_.heat * (by_value ? schedule_.hottest.value : schedule_.hottest.violation);
        return loss <= 0 || (loss < 20 * temperature && loss < random.exponential() * temperature);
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
            ahead = accepted ? (ahead + 1) / 2 : std::min<std::uint64_t>(ahead + 1, 64);
            for (std::uint64_t used = accepted ? refused + 1 : asked; used > 0; --used, --moves)
                schedule_.heat *= schedule_.decay;
        }
    }

    std::optional<double> hottest_;
    double cooling_ = 0.02;
    Index sweeps_ = 16;
    Context context_;
    Cursor cursor_;
    Population current_;
    Schedule schedule_;
    std::vector<Move> moves_;
    std::vector<Score> scores_;
};

}  // namespace plasmid
