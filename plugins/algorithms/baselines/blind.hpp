#pragma once

#include <numeric>
#include <plasmid/plasmid.hpp>

/// The searches that never look at a score.
namespace plasmid {

/// Rows for one step: enough to keep threads busy, and few enough to stay in the cache.
inline Population rows_for_a_step(Context context) {
    const auto fitting = static_cast<Index>((std::size_t{1} << 18U) / context.space().row_bytes());
    return {context.space(), std::max(context.batch(), std::clamp<Index>(fitting, 2, 256))};
}

struct RandomSearch {
    static constexpr About about{
        .name = "random-search", .summary = "Draw genomes uniformly", .several_objectives = true};

    Context context;
    Population rows;

    void start(Context given) {
        context = given;
        rows = rows_for_a_step(context);
    }

    void step(Random& random) const {
        rows.randomize(random);
        context.evaluate(rows);
    }

    PopulationView members() const { return rows; }
};

class Exhaustive {
public:
    static constexpr About about{.name = "exhaustive",
                                 .summary = "Score every genome once, in order",
                                 .spaces = spaces::discrete | spaces::permutation,
                                 .several_objectives = true};

    void start(Context context) {
        context_ = context;
        rows_ = rows_for_a_step(context);
        next_ = Population(context.space(), 1);
        if (context.space().is(spaces::permutation)) std::iota(next_[0].items().begin(), next_[0].items().end(), 0);
    }

    Phase step(Random& /*random*/) {
        Index count = 0;
        bool more = true;
        for (; more && count < rows_.size(); more = advance(next_[0])) rows_[count++].copy(next_[0]);
        context_.evaluate(rows_.slice(0, count));
        return more ? Phase::searching : Phase::finished;
    }

    void state(auto& keep) { keep(next_); }

private:
    /// False after the last genome.
    static bool advance(MutableGenome genome) {
        if (genome.shape().is(spaces::permutation)) return std::ranges::next_permutation(genome.items()).found;
        for (Index gene = 0; gene < genome.size(); ++gene) {
            const bool carries = genome[gene] + 1 == genome.shape().cardinality(gene);
            genome.set(gene, carries ? 0 : genome[gene] + 1);
            if (!carries) return true;
        }
        return false;
    }

    Context context_;
    Population rows_, next_;
};

}  // namespace plasmid
