#pragma once

#include "common/first_population.hpp"
#include "common/ordering.hpp"

namespace plasmid {

class Generational {
public:
    static constexpr About about{.name = "generational",
                                 .summary = "Select, learn, sample, evaluate, replace: the loop of every GA and EDA",
                                 .several_objectives = true};

    void parameters(auto& declare) {
        declare(size_, "population", "Members. Left out: doubling populations race")
            .required()
            .between(2, max_population);
        declare(ranking_, "ranking", "How scores become keys and weights")
            .by_default("{$objectives: {one: scalar, several: pareto-crowding}}");
        declare(selection_, "selection", "How parents are chosen").by_default("tournament");
        declare(model_, "model", "How offspring come from the parents").by_default("genetic");
        declare(replacement_, "replacement", "Who stays").by_default("elitist");
        declare(parent_share_, "parent_share", "Parents in each generation, as a share of the population")
            .above(0)
            .at_most(10);
        declare(parents_, "parents", "Instead of a share: their number").between(1, max_population);
        declare(offspring_share_, "offspring_share", "Offspring in each generation, as a share of the population")
            .above(0)
            .at_most(10);
        declare(offspring_, "offspring", "Instead of a share: their number").between(1, max_population);
        declare(initial_, "initial",
                "Genomes to start from, one a line. Too few are topped up at random; of too many, the best stay")
            .optional();
        declare(climb_, "climb", "Improves the first population").optional();
        declare(improve_, "improve", "Improves offspring before the replacement").optional();
        declare(improved_, "improved", "How many of the best offspring it improves. Left out: all").at_least(1);
        declare(patience_, "patience",
                "It counts as converged after this many generations without a better best, or a quarter of all if that "
                "is more. Left out: once all members are equal")
            .at_least(1);
    }

    void start(Context context) {
        context_ = context;
        offspring_count_ = offspring_.value_or(share_of(offspring_share_, size_));
        const double rows = static_cast<double>(size_) + offspring_count_;
        context.require_memory(rows * (Population::bytes_per_row(context.space()) + 32),
                               text("a population of ", size_));
        chosen_.resize(parents_.value_or(share_of(parent_share_, size_)));
        survivors_.resize(size_);
        given_ = read_genomes(context, initial_);
        pool_ = Population(context.space(), 0);
    }

    Phase step(Random& random) {
        if (pool_.size() == 0) {
            begin(random);
        } else {
            breed(random);
        }
        ranking_.rank(members());
        if (patience_ && out_of_patience()) return Phase::converged;
        for (Index row = size_ - 1; row > 0; --row) {
            if (pool_[row] != pool_[0]) return Phase::searching;
        }
        return Phase::converged;
    }

    Rows members() const { return pool_.slice(0, std::min(size_, pool_.size())); }
    std::string show(const std::string& format) const {
        if (loaded_shows_.empty()) return model_.show(format);
        return format == "json" ? loaded_shows_[0] : format == "dot" ? loaded_shows_[1] : "";
    }

    void state(Archive& keep) {
        // Offspring are of no use to the next step.
        pool_.resize(members().size());
        std::vector<std::string> shows;
        if (!keep.loading()) shows = {show("json"), show("dot")};
        keep(pool_, best_, age_, idle_, shows);
        if (keep.loading()) loaded_shows_ = std::move(shows);
        if (pool_.size() > 0) pool_.resize(size_ + offspring_count_);
    }

private:
    void begin(Random& random) {
        context_.evaluate(given_);

        if (given_.size() > size_) ranking_.rank(given_);
        split_.by_key(given_, 0, given_.size(), size_);
        pool_.resize(size_ + offspring_count_);
        const auto count = static_cast<Index>(split_.best.size());
        for (Index row = 0; row < count; ++row) pool_.copy(row, given_, split_.best[row]);
        given_ = {};
        draw_and_score(context_, pool_.slice(count, size_ - count), random);
        if (climb_) climb_.improve(members(), random);
    }

    void breed(Random& random) {
        const Rows offspring = pool_.slice(size_, offspring_count_);
        selection_.select(members(), chosen_, random);
        if (std::ranges::max(chosen_) >= size_) refuse(selection_, "chose a member that does not exist");
        const Parents parents(members(), chosen_);
        model_.learn(parents, random);
        loaded_shows_.clear();
        model_.sample(parents, offspring, random);
        context_.evaluate(offspring);
        if (improve_) improve_best(offspring, random);
        ranking_.rank(pool_);
        replacement_.replace(pool_, survivors_, random);
        for (Index place = 0; place < size_; ++place) {
            const Index row = survivors_[place];
            if (row == place) continue;
            if (row < size_ || row >= pool_.size()) refuse(replacement_, "gave a place to a row that is no offspring");
            pool_.copy(place, pool_, row);
        }
    }

    bool out_of_patience() {
        const Score best = pool_.score(best_row(members()));
        ++age_;
        if (!better(best, best_)) return ++idle_ >= std::max<std::uint64_t>(*patience_, age_ / 4);
        best_ = best;
        idle_ = 0;
        return false;
    }

    void improve_best(Rows offspring, Random& random) {
        ranking_.rank(offspring);
        split_.by_key(offspring, 0, offspring.size(), improved_.value_or(offspring.size()));
        for (const Index row : split_.best) improve_.improve(offspring.slice(row, 1), random);
    }

    [[noreturn]] static void refuse(const Instance& part, const char* fault) {
        throw std::logic_error(text("its ", part.abi()->component->kind, ' ', quote(part.name()), ' ', fault, "."));
    }

    Index size_ = 0;
    Ranking ranking_;
    Selection selection_;
    Model model_;
    Replacement replacement_;
    double parent_share_ = 1;
    std::optional<Index> parents_;
    double offspring_share_ = 1;
    std::optional<Index> offspring_;
    File initial_;
    LocalSearch climb_, improve_;
    std::optional<Index> improved_, patience_;

    Context context_;
    Index offspring_count_ = 0;
    Population given_;
    Population pool_;  ///< The members, then the offspring.
    std::vector<Index> chosen_, survivors_;
    Split split_;
    /// Most models learn afresh and save nothing, so what they showed is kept for them until they learn again.
    std::vector<std::string> loaded_shows_;
    Score best_ = failed_score;
    std::uint64_t age_ = 0, idle_ = 0;
};

}  // namespace plasmid
