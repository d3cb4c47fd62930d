#pragma once

#include <plasmid/plasmid.hpp>

#include "common/counting/kernels.hpp"

namespace plasmid {

class RestrictedTournament {
public:
    static constexpr About about{"restricted-tournament",
                                 "An offspring replaces the most similar of some random members, if it is no worse"};

    void parameters(auto& declare) {
        declare(window_, "window",
                "Members drawn for each offspring. Left out: the genome's length, or a twentieth of the population if "
                "that is less")
            .between(1, 1e6);
        declare(max_window_, "max_window", "A cap on that default, since a wide window slows the spread of good genes")
            .at_least(1);
    }

    void start(Context context) { context_ = context; }

    void replace(PopulationView pool, std::span<Index> survivors, Random& random) {
        const auto members = static_cast<Index>(survivors.size());
        places_.resize(window_.value_or(
            std::clamp(members / 20, Index{1}, std::min(pool.space().length(), max_window_.value_or(max_length)))));
        rivals_.resize(places_.size());
        for (Index offspring = members; offspring < pool.size(); ++offspring) {
            if (offspring % 256 == 0) context_.poll();
            for (std::size_t i = 0; i < places_.size(); ++i) rivals_[i] = survivors[places_[i] = random.below(members)];
            const Index closest = nearest(pool, pool[offspring]);
            if (pool.key(offspring) >= pool.key(rivals_[closest])) survivors[places_[closest]] = offspring;
        }
    }

private:
    Index nearest(PopulationView pool, Genome genome) const {
        if (pool.space().is(spaces::bits))
            return kernels::nearest_line(kernels::genomes_of(pool), rivals_, genome.bits().words().data());
        std::pair<double, Index> least{std::numeric_limits<double>::infinity(), 0};
        for (Index i = 0; i < rivals_.size(); ++i) least = std::min(least, {distance(genome, pool[rivals_[i]]), i});
        return least.second;
    }

    /// Genes that differ; for reals, the squared distance with each range scaled to 1.
    static double distance(Genome a, Genome b) {
        const SpaceView space = a.shape();
        if (!space.is(spaces::reals)) {
            return std::inner_product(a.integers().begin(), a.integers().end(), b.integers().begin(), Index{0},
                                      std::plus{}, std::not_equal_to{});
        }
        double sum = 0;
        for (Index gene = 0; gene < a.size(); ++gene) {
            const double apart = a.reals()[gene] - b.reals()[gene];
            const double share = apart == 0 ? 0 : apart / (space.upper(gene) - space.lower(gene));
            sum += share * share;
        }
        return sum;
    }

    std::optional<Index> window_, max_window_;
    Context context_;
    std::vector<Index> places_, rivals_;
};

}  // namespace plasmid
