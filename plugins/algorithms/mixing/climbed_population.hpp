#pragma once

#include "common/first_population.hpp"
#include "linked_sets.hpp"

namespace plasmid {

/// What the algorithms share that mix the members of one population, which starts hill-climbed.
class ClimbedPopulation {
public:
    void parameters(auto& declare) {
        declare(size_, "population", "Members. Left out: doubling populations race")
            .required()
            .between(2, max_population);
        declare(climb_, "climb", "Improves the first population")
            .optional()
            .by_default("{type: first-improvement, passes: 1}");
        declare(ranking_, "ranking", "How scores become keys").by_default("scalar");
    }

    void start(Context context) {
        context.require_memory(2.0 * size_ * Population::bytes_per_row(context.space()),
                               text("a population of ", size_));
        context_ = context;
        mixer_ = Mixer(context);
        members_ = Population(context.space(), 0);
    }

    /// They take the places of the worst.
    void adopt(PopulationView scored, Random& random) {
        begin(random);
        for (Index row = 0; row < scored.size(); ++row) {
            ranking_.rank(members_);
            members_.copy(worst_row(members_), scored, row);
        }
        ranking_.rank(members_);
    }

    PopulationView members() const { return members_; }

protected:
    /// Makes the first population, if there is none yet.
    bool begin(Random& random) {
        if (members_.size() > 0) return false;
        members_.resize(size_);
        draw_and_score(context_, members_, random);
        if (climb_) climb_.improve(members_, random);
        return true;
    }

    /// Members that tie may take each other's genes for ever, so they count as alike.
    Phase phase() {
        ranking_.rank(members_);
        return better(members_.score(best_row(members_)), members_.score(worst_row(members_))) ? Phase::searching
                                                                                               : Phase::converged;
    }

    Context context_;
    Mixer mixer_;
    Population members_;

private:
    Index size_ = 0;
    LocalSearch climb_;
    Ranking ranking_;
};

}  // namespace plasmid
