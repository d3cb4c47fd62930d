#pragma once

#include "common/mixer.hpp"
#include "common/ordering.hpp"
#include "neighbourhood.hpp"

namespace plasmid {

class FirstImprovement {
public:
    static constexpr About about{"first-improvement",
                                 "Visit the genes in random order, and take the best move at each if it improves"};

    void parameters(auto& declare) {
        declare(passes_, "passes", "Visits to each gene. Left out: until none improves, but at most 100 on reals")
            .at_least(1);
    }

    void start(Context context) {
        context_ = context;
        cursor_ = Cursor(context);
        mixer_ = Mixer(context);
        row_ = Population(context.space(), 1);
    }

    void improve(Rows rows, Random& random) {
        if (context_.batch() > 1 && !cursor_.incremental() && rows.space().is(spaces::bits))
            return climb_side_by_side(rows, random);
        for (Index row = 0; row < rows.size(); ++row) rows.set_score(row, climb(rows[row], rows.score(row), random));
    }

private:
    Score climb(MutableGenome genome, Score score, Random& random) {
        const Index length = genome.size();
        cursor_.load(genome, score);
        set_to_range(order_, length);
        random.shuffle(order_);
        const std::size_t wanted = cursor_.incremental() ? 1 : context_.batch();
        // On reals, ever smaller gains could go on without end.
        std::uint64_t visits_left =
            std::uint64_t{passes_.value_or(genome.shape().is(spaces::reals) ? 100 : ~Index{0})} * length;
        Index next = 0;
        for (Index fruitless = 0; fruitless < length && visits_left > 0;) {
            moves_.clear();
            Index visited = 0;
            for (; moves_.size() < wanted && fruitless + visited < length && visits_left > 0;
                 ++visited, --visits_left) {
                add_moves(cursor_, order_[next], random, moves_);
                next = next + 1 == length ? 0 : next + 1;
            }
            // A gene that has just taken its best value has no better one until another changes.
            const Index settled = visited == 1 && genome.shape().is(spaces::discrete) ? 1 : 0;
            fruitless = (visited > 1 && wanted > 1 ? take_gains() : take_best()) ? settled : fruitless + visited;
        }
        genome.copy(cursor_.genome());
        return cursor_.current();
    }

    /// Each row starts at another place in one random order.
    void climb_side_by_side(Rows rows, Random& random) {
        const Index length = rows.space().length();
        set_to_range(order_, length);
        random.shuffle(order_);
        const Word seed = random.word();
        const auto flip = [&](MutableGenome trial, Index row, Index i) {
            trial.flip(order_[(plasmid_mix(seed + row) % length + i) % length]);
            return true;
        };
        for (Index left = passes_.value_or(~Index{0});
             left > 0 && mixer_.mix(rows, length, {.keeps_ties = false}, flip);)
            --left;
    }

    /// Of moves at many genes, several may be worth taking.
    bool take_gains() {
        row_[0].copy(cursor_.genome());
        row_.set_score(0, cursor_.current());
        const bool gained =
            mixer_.mix(row_, static_cast<Index>(moves_.size()), {.keeps_ties = false},
                       [&](MutableGenome trial, Index /*row*/, Index i) {
                           if (moves_[i].type == PLASMID_ASSIGN && trial[moves_[i].first] == moves_[i].second)
                               return false;
                           trial.apply(moves_[i]);
                           return true;
                       });
        cursor_.load(row_[0], row_.score(0));
        return gained;
    }

    bool take_best() {
        scores_.resize(moves_.size());
        cursor_.score(moves_, scores_);
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < moves_.size(); ++i) {
            if (better(scores_[i], best ? scores_[*best] : cursor_.current())) best = i;
        }
        if (best) cursor_.commit(moves_[*best], scores_[*best]);
        return best.has_value();
    }

    std::optional<Index> passes_;
    Context context_;
    Cursor cursor_;
    Mixer mixer_;
    Population row_;
    std::vector<Index> order_;
    std::vector<Move> moves_;
    std::vector<Score> scores_;
};

}  // namespace plasmid
