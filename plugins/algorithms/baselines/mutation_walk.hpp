#pragma once

#include <plasmid/plasmid.hpp>

#include "common/usual_mutation.hpp"

namespace plasmid {

/// For a problem whose own mutation makes better steps than the moves of its space.
class MutationWalk {
public:
    static constexpr About about{
        "mutation-walk",
        "Mutate one genome again and again, accept small losses at a fixed temperature, and start anew when it stalls"};

    void parameters(auto& declare) {
        declare(mutation_, "mutation", "How the genome changes").by_default(usual_mutation);
        declare(temperature_, "temperature", "The mean loss that is accepted, in the problem's units").at_least(0);
        declare(patience_, "patience",
                "It starts anew after this many evaluations without a better best of its own, or as many as that took")
            .at_least(1);
    }

    void start(Context context) {
        context_ = context;
        rows_ = Population(context.space(), 1 + context.batch());
    }

    void step(Random& random) {
        const Rows now = members();
        if (age_ >= record_age_ + std::max(patience_, record_age_)) age_ = record_age_ = 0;
        if (age_ == 0) {
            now.randomize(random);
            context_.evaluate(now);
            record_ = now.score(0);
        }
        const Rows trials = rows_.slice(1, context_.batch());
        for (const std::uint64_t end = age_ + 100; age_ < end; age_ += trials.size()) {
            for (Index row = 0; row < trials.size(); ++row) trials.copy(row, now, 0);
            mutation_.mutate(trials, random);
            context_.evaluate(trials);
            for (Index row = 0; row < trials.size(); ++row) {
                const Score score = trials.score(row);
                if (!better(now.score(0), {score.value + temperature_ * random.exponential(), score.violation}))
                    now.copy(0, trials, row);
                if (!better({score.value - temperature_, score.violation}, record_)) continue;
                record_ = score;
                record_age_ = age_;
            }
        }
    }

    Rows members() const { return rows_.slice(0, 1); }
    void state(auto& keep) { keep(rows_, record_, age_, record_age_); }

private:
    Mutation mutation_;
    double temperature_ = 0;
    std::uint64_t patience_ = 10'000;
    Context context_;
    Population rows_;  ///< The present genome, and its trials.
    Score record_ = failed_score;
    std::uint64_t age_ = 0, record_age_ = 0;
};

}  // namespace plasmid
