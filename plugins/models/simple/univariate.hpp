#pragma once

#include "bit_odds.hpp"
#include "common/counting/kernels.hpp"
#include "common/ordering.hpp"
#include "integer_odds.hpp"

namespace plasmid {

/// What the models share in which every gene is drawn on its own.
class IndependentGenes {
public:
    void parameters(auto& declare) {
        declare(margin_, "margin",
                "A gene differs from its likeliest value with at least this chance. Left out: 1 / length")
            .between(0, 0.5);
    }

    void start(Context context) {
        on_bits_ = context.space().is(spaces::bits);
        const double margin = margin_.value_or(std::min(0.5, 1.0 / context.space().length()));
        if (on_bits_) {
            bits_ = BitOdds(context, margin);
        } else {
            integers_ = IntegerOdds(context, margin);
        }
    }

    void sample(Rows offspring, Random& random) {
        on_bits_ ? bits_.sample(offspring, random) : integers_.sample(offspring, random);
    }

    std::string show(const std::string& format) {
        return format == "json" ? text(R"({"probabilities":)", on_bits_ ? bits_.json() : integers_.json(), '}') : "";
    }

    void state(Archive& keep) { on_bits_ ? keep(bits_) : keep(integers_); }

protected:
    bool on_bits_ = true;
    BitOdds bits_;
    IntegerOdds integers_;

private:
    std::optional<double> margin_;
};

class Univariate : public IndependentGenes {
public:
    static constexpr About about{"univariate",
                                 "A probability for each gene, which moves toward its frequency among the parents",
                                 spaces::discrete};

    void parameters(auto& declare) {
        declare(learning_rate_, "learning_rate", "How far the probabilities move; at 1 they become the frequencies")
            .above(0)
            .at_most(1);
        declare(negative_rate_, "negative_rate",
                "How much further they move toward the best member, where it differs from the worst")
            .between(0, 1);
        declare(mutation_rate_, "mutation_rate", "The chance that a probability is then shifted toward a random value")
            .between(0, 1);
        declare(mutation_shift_, "mutation_shift", "How far it is shifted").between(0, 1);
        IndependentGenes::parameters(declare);
    }

    void learn(Parents parents, Random& random) {
        const SpaceView space = parents.space();
        const double share = learning_rate_ / parents.size();
        const double kept = 1 - learning_rate_;
        if (on_bits_) {
            counts_.resize(std::size_t{words_for(space.length())} * word_bits);
            kernels::count_ones(kernels::genomes_of(parents.pool()), parents.chosen(), counts_.data());
            bits_.update([=, counts = counts_.data()](Index gene, double odds) {
                return kept * odds + share * static_cast<std::int32_t>(counts[gene]);
            });
        } else {
            for (Index gene = 0; gene < space.length(); ++gene) {
                const std::span<double> odds = integers_.change(gene);
                for (double& probability : odds) probability *= kept;
                for (Index parent = 0; parent < parents.size(); ++parent)
                    odds[parents[parent].integers()[gene]] += share;
            }
        }
        if (negative_rate_ > 0) avoid_worst(parents.pool());
        if (mutation_rate_ > 0) mutate_odds(space, random);
    }

private:
    static constexpr Index unmoved = ~Index{0};

    /// Moves the probabilities of each gene toward the value that `goals_` has for it.
    void move_toward_goals(double rate) {
        if (on_bits_) {
            bits_.update([&](Index gene, double odds) {
                return goals_[gene] == unmoved ? odds : odds + rate * (goals_[gene] - odds);
            });
            return;
        }
        for (Index gene = 0; gene < goals_.size(); ++gene) {
            if (goals_[gene] == unmoved) continue;
            const std::span<double> odds = integers_.change(gene);
            for (double& probability : odds) probability *= 1 - rate;
            odds[goals_[gene]] += rate;
        }
    }

    void avoid_worst(PopulationView pool) {
        const Genome best = pool[best_row(pool)];
        const Genome worst = pool[worst_row(pool)];
        goals_.resize(best.size());
        for (Index gene = 0; gene < best.size(); ++gene)
            goals_[gene] = best[gene] == worst[gene] ? unmoved : best[gene];
        move_toward_goals(negative_rate_);
    }

    void mutate_odds(SpaceView space, Random& random) {
        goals_.assign(space.length(), unmoved);
        random.for_each_hit(space.length(), mutation_rate_, [&](std::uint64_t gene) {
            goals_[gene] = random.below(space.cardinality(static_cast<Index>(gene)));
        });
        move_toward_goals(mutation_shift_);
    }

    double learning_rate_ = 1;
    double negative_rate_ = 0;
    double mutation_rate_ = 0;
    double mutation_shift_ = 0.05;
    std::vector<std::uint32_t> counts_;
    std::vector<Index> goals_;
};

class Compact : public IndependentGenes {
public:
    static constexpr About about{
        "compact", "A probability for each gene, which each parent's win over the worst member moves by one step",
        spaces::discrete};

    void parameters(auto& declare) {
        declare(population_, "population", "The population that the probabilities stand for; a step is one over this")
            .required()
            .between(2, 1e8);
        IndependentGenes::parameters(declare);
    }

    void learn(Parents parents) {
        const Genome loser = parents.pool()[worst_row(parents.pool())];
        const double step = 1.0 / population_;
        for (Index parent = 0; parent < parents.size(); ++parent) {
            const Genome winner = parents[parent];
            if (on_bits_) {
                bits_.nudge(winner, loser, step);
                continue;
            }
            for (Index gene = 0; gene < winner.size(); ++gene) {
                if (winner[gene] == loser[gene]) continue;
                const std::span<double> odds = integers_.change(gene);
                const double moved = std::min(step, odds[loser[gene]]);
                odds[winner[gene]] += moved;
                odds[loser[gene]] -= moved;
            }
        }
    }

private:
    Index population_ = 0;
};

}  // namespace plasmid
