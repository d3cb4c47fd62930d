#pragma once

#include <numeric>

#include "common/first_population.hpp"

namespace plasmid {

/// After Harik and Lobo's parameter-less GA. Work is shared out in evaluations, which is the same as giving each
/// doubling a quarter of the generations, and also suits an algorithm whose generations do not grow.
class Race {
public:
    static constexpr About about{
        .name = "race",
        .summary = "Run an algorithm with doubling populations side by side, and drop those that fall behind",
        .several_objectives = true};

    void parameters(auto& declare) {
        declare(recipe_, "algorithm", "What to run, without its population").supplies("population");
        declare(first_, "first", "The smallest population, unless the run's batch is larger")
            .between(2, max_population);
        declare(megabytes_, "megabytes", "Populations stop doubling before their genomes and scores would exceed this")
            .at_least(1);
        declare(patience_, "patience", "Generations without a better mean after which a population is dropped")
            .at_least(1);
    }

    void start(Context context) {
        context_ = context;
        first_ = std::max(first_, context.batch());
        // The largest has offspring beside its members, and all smaller ones together are as large again.
        const double fitting = megabytes_ * 1e6 / (4 * Population::bytes_per_row(context.space()));
        for (largest_ = first_; 2.0 * largest_ <= std::min<double>(fitting, max_population);) largest_ *= 2;
        enter(first_);
    }

    Phase step(Random& random) {
        const std::size_t turn = next_turn();
        Runner& runner = runners_[turn];
        const std::uint64_t before = context_.work();
        const Phase phase = runner.algorithm.step(random);
        const std::uint64_t work = std::max<std::uint64_t>(context_.work() - before, 1);
        if (std::exchange(runner.begun, 1) == 0)
            entry_fee_ = 2 * std::max<double>(runner.population, static_cast<double>(work));
        runner.observe(static_cast<double>(work));
        if (turn + 1 < runners_.size()) {
            runners_[turn + 1].credit += static_cast<double>(work) / 2;
        } else {
            newcomer_credit_ += static_cast<double>(work) / 2;
        }
        if (turn > 0) runner.credit -= static_cast<double>(work);
        shown_ = runner.population;

        // Whoever is overtaken by a larger population, or has nothing more to give, goes with all that are smaller.
        std::size_t dropped = phase != Phase::searching || runner.stalled >= patience_ ? turn + 1 : 0;
        for (std::size_t smaller = dropped; smaller < turn; ++smaller) {
            if (better(runner.mean, runners_[smaller].mean)) dropped = smaller + 1;
        }
        if (dropped == runners_.size()) {
            enter(std::min(2 * runner.population, largest_));
            newcomer_credit_ = 0;
        }
        runners_.erase(runners_.begin(), runners_.begin() + static_cast<std::ptrdiff_t>(dropped));
        return Phase::searching;
    }

    void adopt(PopulationView scored, Random& random) const { runners_.front().algorithm.adopt(scored, random); }

    /// Of the population that moved last.
    PopulationView members() const {
        const auto moved = std::ranges::find(runners_, shown_, &Runner::population);
        return moved == runners_.end() ? PopulationView() : moved->algorithm.members();
    }

    /// Of the smallest population, which no other has overtaken.
    std::string show(const std::string& format) const { return runners_.front().algorithm.show(format); }

    void state(Archive& keep) {
        runners_.resize(keep.length(runners_.size(), sizeof(Index)));
        for (Runner& runner : runners_) {
            keep(runner.population, runner.credit, runner.mean, runner.best_mean, runner.stalled, runner.begun);
            if (keep.loading()) runner.algorithm = make(runner.population);
            keep(runner.algorithm);
        }
        keep(newcomer_credit_, entry_fee_, shown_);
    }

private:
    struct Runner {
        Index population = 0;
        Algorithm algorithm{};
        double credit = 0;  ///< Evaluations that the next smaller one has earned for it.
        Score mean = failed_score;
        Score best_mean = failed_score;
        double stalled = 0;
        Index begun = 0;

        /// Several objectives count by their sum. It averages over about `population` scores, which takes many steps if
        /// the members are fewer than that.
        void observe(double work) {
            const PopulationView members = algorithm.members();
            Score sum{};
            double count = 0;
            for (Index row = 0; row < members.size(); ++row) {
                const Score score = members.score(row);
                if (failed(score)) continue;
                sum = {std::accumulate(members.values(row).begin(), members.values(row).end(), sum.value),
                       sum.violation + score.violation};
                ++count;
            }
            stalled += work / population;
            if (count == 0) return;
            const Score now{sum.value / count, sum.violation / count};
            const double share = failed(mean) ? 1 : static_cast<double>(members.size()) / population;
            mean = share >= 1 ? now
                              : Score{mean.value + share * (now.value - mean.value),
                                      mean.violation + share * (now.violation - mean.violation)};
            if (!better(mean, best_mean)) return;
            best_mean = mean;
            stalled = 0;
        }
    };

    Algorithm make(Index population) const { return recipe_.make(context_, text("{population: ", population, '}')); }
    void enter(Index population) { runners_.push_back({population, make(population)}); }

    /// The largest that has earned a generation, or else the smallest.
    std::size_t next_turn() {
        const Index next = 2 * runners_.back().population;
        if (next <= largest_ && runners_.back().begun != 0 && newcomer_credit_ >= entry_fee_) {
            enter(next);
            runners_.back().credit = std::exchange(newcomer_credit_, 0);
        }
        std::size_t turn = runners_.size() - 1;
        while (turn > 0 && runners_[turn].credit < runners_[turn].population) --turn;
        return turn;
    }

    Recipe<Algorithm> recipe_;
    Index first_ = 32;
    double megabytes_ = 1000;
    Index patience_ = 100;

    Context context_;
    Index largest_ = 0;
    std::vector<Runner> runners_;  ///< From the smallest; never empty.
    double newcomer_credit_ = 0;
    double entry_fee_ = 0;  ///< What the first step of the next population should cost, which is much if it climbs.
    Index shown_ = 0;
};

}  // namespace plasmid
