#pragma once

#include <optional>
#include <plasmid/declaration.hpp>
#include <plasmid/kinds/algorithm.hpp>
#include <plasmid/kinds/evaluator.hpp>
#include <plasmid/kinds/observer.hpp>
#include <plasmid/kinds/problem.hpp>

namespace plasmid {

struct StopRules {
    std::optional<std::uint64_t> evaluations;
    std::optional<double> seconds;
    std::optional<std::uint64_t> generations;
    std::optional<std::uint64_t> stagnation;
    std::optional<double> target;
    bool convergence = false;

    void parameters(auto& declare) {
        declare(evaluations, "evaluations", "The budget, which is never exceeded").at_least(1);
        declare(seconds, "seconds", "The time for the search").above(0).at_most(1e9);
        declare(generations, "generations", "Steps of the algorithm; the first population is one").at_least(1);
        declare(stagnation, "stagnation", "Generations in a row without a better best").at_least(1);
        declare(target, "target",
                "A feasible value that is good enough. Left out: the known optimum. `none` turns it off");
        declare(convergence, "convergence", "Stop when the algorithm says that it has converged");
    }
};

/// The top level of a config.
struct Settings {
    Recipe<Problem> problem;
    Recipe<Algorithm> algorithm;
    StopRules stop;
    std::optional<std::uint64_t> seed;
    bool black_box = false;
    Index batch = 1;
    std::optional<double> checkpoint;
    Recipe<Evaluator> evaluator;
    std::vector<Recipe<Observer>> observers;
    std::vector<std::string> plugins;

    void parameters(auto& declare) {
        declare(problem, "problem", "What to optimise");
        declare(algorithm, "algorithm", "How to search").optional();
        declare(stop, "stop", "When to stop: the first rule that is met ends the run");
        declare(seed, "seed", "Decides every random choice. Left out: drawn, and printed");
        declare(black_box, "black_box",
                "Give the algorithm scores and nothing else: no structure, no incremental evaluation");
        declare(batch, "batch", "Genomes that a sequential method tries to score at once, to keep many workers busy")
            .between(1, 1e6);
        declare(checkpoint, "checkpoint",
                "Seconds between checkpoints, or more where saving would take 1% of the time; 0 for every step. `none` "
                "turns them off")
            .by_default("1")
            .at_least(0);
        declare(evaluator, "evaluator", "Where batches are scored").optional();
        declare(observers, "observers", "What watches the run, beside the usual observers");
        declare(plugins, "plugins", "Further libraries, or folders of them, relative to this file");
    }

    /// All of the above, as a record.
    static const plasmid_parameter& declaration() {
        static const auto root = [] {
            auto declare = std::make_unique<Declaration>();
            Settings defaults;
            (*declare)(defaults, "the config", "");
            return declare;
        }();
        return *root->abi().fields[0];
    }
};

}  // namespace plasmid
