#pragma once

#include <plasmid/plasmid.hpp>

#include "common/usual_mutation.hpp"

namespace plasmid {

class Genetic {
public:
    static constexpr About about{"genetic", "Pair the parents at random, cross them, and mutate the children"};

    void parameters(auto& declare) {
        declare(crossover_, "crossover", "How two parents mix")
            .optional()
            .by_default("{$space: {permutation: order, reals: simulated-binary, otherwise: one-point}}");
        declare(crossover_rate_, "crossover_rate", "The chance that a pair is crossed rather than copied")
            .between(0, 1);
        declare(mutation_, "mutation", "How a child changes").optional().by_default(usual_mutation);
    }

    void start(Context context) { spare_pair_ = Population(context.space(), 2); }

    void learn(Parents parents, Random& random) const {
        if (crossover_) crossover_.learn(parents, random);
    }

    void sample(Parents parents, Rows offspring, Random& random) {
        order_.assign(parents.chosen().begin(), parents.chosen().end());
        left_ = 0;
        for (Index row = 0; row < offspring.size(); ++row) offspring[row].copy(next_parent(parents, random));
        if (crossover_) cross(parents, offspring, random);
        if (mutation_) mutation_.mutate(offspring, random);
    }

    /// What its crossover has learned, or else the rates that the schema theorem needs.
    std::string show(const std::string& format) const {
        std::string learned = crossover_.show(format);
        if (!learned.empty() || format != "json") return learned;
        const std::string mutation = mutation_ ? mutation_.show(format) : R"({"rate":0})";
        return text(R"({"crossover":")", crossover_ ? crossover_.name() : "none", R"(","crossover_rate":)",
                    crossover_ ? crossover_rate_ : 0, R"(,"mutation":)", mutation.empty() ? "{}" : mutation, '}');
    }

private:
    /// Every parent has a turn before any has a second.
    Genome next_parent(Parents parents, Random& random) {
        if (left_ == 0) left_ = parents.size();
        const Index drawn = random.below(left_--);
        std::swap(order_[drawn], order_[left_]);
        return parents.pool()[order_[left_]];
    }

    void cross(Parents parents, Rows offspring, Random& random) {
        // The pairs are in random order already, so crossing the first ones is as good as crossing any.
        Index crossed = 0;
        for (Index pair = 0; pair < offspring.size() / 2; ++pair)
            crossed += static_cast<Index>(random.chance(crossover_rate_));
        crossover_.cross(offspring.slice(0, 2 * crossed), random);
        if (offspring.size() % 2 == 0 || !random.chance(crossover_rate_)) return;

        const MutableGenome single = offspring[offspring.size() - 1];
        spare_pair_[0].copy(single);
        spare_pair_[1].copy(next_parent(parents, random));
        crossover_.cross(spare_pair_, random);
        single.copy(spare_pair_[0]);
    }

    Crossover crossover_;
    double crossover_rate_ = 0.9;
    Mutation mutation_;
    std::vector<Index> order_;
    Index left_ = 0;
    Population spare_pair_;
};

}  // namespace plasmid
