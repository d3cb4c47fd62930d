#pragma once

#include "common/ordering.hpp"
#include "partition_crossover.hpp"

namespace plasmid {

/// Local optima meet as in a knock-out tournament that never ends: two of one round recombine into one of the next.
/// So it holds only a logarithm of them, and has no population to choose.
class Memetic {
public:
    static constexpr About about{
        "memetic", "Recombine the results of ever longer local searches, part by independent part", spaces::discrete};

    void parameters(auto& declare) {
        declare(search_, "search", "Improves each random genome; its sweeps are set")
            .by_default("{type: annealing, cooling: 0.1}");
        declare(polish_, "polish", "Improves each child; its sweeps are set").by_default("tabu");
        declare(first_sweeps_, "sweeps", "Of the first searches").between(1, 1e6);
        declare(growth_, "growth", "Sweeps grow with the number of searches to this power").between(0, 2);
    }

    void start(Context context) {
        context_ = context;
        crossover_ = PartitionCrossover(context);
        kept_ = Population(context.space(), 0);
        prepare_searches();
    }

    void step(Random& random) {
        prepare_searches();
        const Rows child = push();
        child.randomize(random);
        context_.evaluate(child);
        searching_.improve(child, random);
        for (Index row = kept_.size() - 1; row-- > 1;) crossover_.cross(kept_.slice(row, 1), child);
        if (searches_ == 0) push().copy(0, kept_, 0);
        for (std::uint64_t round = searches_++; round % 2 == 1; round /= 2) {
            const Index top = kept_.size() - 1;
            crossover_.cross(kept_.slice(top - 1, 1), kept_.slice(top, 1));
            kept_.resize(top);
            polishing_.improve(kept_.slice(top - 1, 1), random);
        }
        crossover_.cross(kept_.slice(0, 1), kept_.slice(kept_.size() - 1, 1));
    }

    PopulationView members() const { return kept_; }
    void state(auto& keep) { keep(kept_, searches_); }

private:
    Rows push() {
        kept_.resize(kept_.size() + 1);
        return kept_.slice(kept_.size() - 1, 1);
    }

    /// In doublings, so that few instances are made. They start afresh each time, so they are no part of the state.
    void prepare_searches() {
        const double wanted = first_sweeps_ * portable::pow(static_cast<double>(searches_ + 1), growth_);
        const Index sweeps = std::bit_floor(static_cast<Index>(std::min(wanted, 1e6)));
        if (std::exchange(sweeps_, sweeps) == sweeps) return;
        searching_ = search_.make(context_, text("{sweeps: ", sweeps, '}'));
        polishing_ = polish_.make(context_, text("{sweeps: ", sweeps, '}'));
    }

    Recipe<LocalSearch> search_, polish_;
    double first_sweeps_ = 4;
    double growth_ = 0.5;

    Context context_;
    PartitionCrossover crossover_;
    LocalSearch searching_, polishing_;
    Index sweeps_ = 0;
    Population kept_;  ///< The best so far, and then the winner that waits in each round, from the highest.
    std::uint64_t searches_ = 0;
};

}  // namespace plasmid
