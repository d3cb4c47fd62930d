#pragma once

#include "neighbourhood.hpp"

namespace plasmid {

class Iterated {
public:
    static constexpr About about{
        "iterated", "Run a local search again and again, from a new genome or from the last best one, shaken"};

    void parameters(auto& declare) {
        declare(search_, "search", "What improves each start").by_default("first-improvement");
        declare(kick_, "kick", "Shake at most this share of the genes. Left out: start afresh each time")
            .above(0)
            .at_most(1);
        declare(temperature_, "temperature",
                "Go on from a worse result too, by Metropolis's rule at this share of the mean loss")
            .between(0, 100);
    }

    void start(Context context) {
        context_ = context;
        kept_ = Population(context.space(), 0);
        trial_ = Population(context.space(), 1);
    }

    void step(Random& random) {
        if (kick_ && kept_.size() > 0) {
            trial_[0].copy(kept_[0]);
            shake(trial_[0], *kick_, random);
        } else {
            trial_.randomize(random);
        }
        context_.evaluate(trial_);
        search_.improve(trial_, random);
        if (kept_.size() > 0 && better(kept_.score(0), trial_.score(0)) && !forgives(random)) return;
        kept_.resize(0);
        kept_.push_back(trial_, 0);
    }

    PopulationView members() const { return kept_; }
    void state(auto& keep) { keep(kept_, losses_, total_loss_); }

private:
    bool forgives(Random& random) {
        if (temperature_ == 0 || trial_.violation(0) != kept_.violation(0)) return false;
        const double loss = kept_.score(0).value - trial_.score(0).value;
        total_loss_ += loss;
        return loss < random.exponential() * temperature_ * total_loss_ / ++losses_;
    }

    /// Small shakes are as likely as large ones on a logarithmic scale, since the right size is not known.
    static void shake(MutableGenome genome, double share, Random& random) {
        const double most = std::max(2.0, share * genome.size());
        for (auto left = static_cast<Index>(portable::pow(most + 1, random.uniform())); left > 0; --left) {
            if (const auto move = random_move(genome, random.below(genome.size()), random)) genome.apply(*move);
        }
    }

    LocalSearch search_;
    std::optional<double> kick_;
    double temperature_ = 0;
    Context context_;
    Population kept_, trial_;
    double losses_ = 0, total_loss_ = 0;
};

}  // namespace plasmid
