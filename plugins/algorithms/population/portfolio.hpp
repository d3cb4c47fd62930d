#pragma once

#include <plasmid/plasmid.hpp>

namespace plasmid {

/// One that finishes ends them all, since nothing is left to try.
class Portfolio {
public:
    static constexpr About about{
        .name = "portfolio",
        .summary =
            "Run several algorithms in turns, with equal shares of the evaluations, and drop those that converge",
        .several_objectives = true};

    void parameters(auto& declare) {
        declare(algorithms_, "algorithms", "What takes turns").by_default("[random-search]");
    }

    void start(Context context) {
        if (algorithms_.empty()) throw BadInput("algorithms must list at least one.");
        context_ = context;
        work_.resize(algorithms_.size());
    }

    Phase step(Random& random) {
        turn_ = static_cast<std::uint64_t>(std::ranges::min_element(work_) - work_.begin());
        const std::uint64_t before = context_.work();
        const Phase phase = algorithms_[turn_].step(random);
        work_[turn_] += std::max<std::uint64_t>(context_.work() - before, 1);
        if (phase != Phase::converged || std::ranges::count(work_, dropped) + 1 == std::ssize(work_)) return phase;
        work_[turn_] = dropped;
        return Phase::searching;
    }

    /// Of the one that moved last.
    PopulationView members() const { return algorithms_[turn_].members(); }

    /// Of the first that has something to show.
    std::string show(const std::string& format) const {
        for (const Algorithm& algorithm : algorithms_) {
            if (std::string shown = algorithm.show(format); !shown.empty()) return shown;
        }
        return "";
    }

    void state(auto& keep) { keep(work_, turn_); }

private:
    static constexpr std::uint64_t dropped = ~std::uint64_t{0};

    std::vector<Algorithm> algorithms_;

    Context context_;
    std::vector<std::uint64_t> work_;
    std::uint64_t turn_ = 0;
};

}  // namespace plasmid
