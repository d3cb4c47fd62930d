#pragma once

#include <plasmid/plasmid.hpp>

#include "elimination.hpp"

namespace plasmid {

/// The learned function, and the search for its maxima: exact if its links are sparse enough, and otherwise by an
/// algorithm in a context of its own, whose scores cost nothing.
class Copy {
public:
    Copy(Context parent, const Recipe<Algorithm>& search, AdditiveFunction function, double tolerance)
        : exact_(Elimination::of(function, tolerance)), child_(parent, Function{std::move(function)}) {
        if (!exact_) search_ = search.make(child_.context());
    }

    const AdditiveFunction& function() { return child_.problem().tables; }
    bool exact() const { return exact_.has_value(); }
    bool finished() const { return finished_; }
    /// What the search has spent, in evaluations of the copy.
    double work() const { return work_; }

    /// Takes a step, and writes a genome if it has one that is as good as any before.
    bool propose(MutableGenome genome, Random& random) {
        if (exact_) {
            exact_->draw(genome, random);
            return true;
        }
        if (finished_) return false;
        const std::uint64_t before = child_.context().work();
        finished_ = search_.step(random) == Phase::finished;
        work_ += static_cast<double>(child_.context().work() - before);
        const PopulationView members = search_.members();
        bool found = false;
        for (Index row = 0; row < members.size(); ++row) {
            if (!better(members.score(row), best_)) continue;
            best_ = members.score(row);
            genome.copy(members[row]);
            found = true;
        }
        return found;
    }

    void state(Archive& keep) {
        keep(best_, work_, finished_);
        if (search_) keep(search_);
    }

private:
    struct Function {
        static constexpr About about{"copy", "A learned function"};

        AdditiveFunction tables;

        Task define() const { return {Space::bits(tables.length), Goal::maximize}; }
        double evaluate(Bits genome) const { return tables(genome); }
        Sets structure() const { return tables.terms; }
        AdditiveFlips cursor() const { return AdditiveFlips(tables); }
    };

    std::optional<Elimination> exact_;
    ChildContext<Function> child_;
    Algorithm search_;
    Score best_ = failed_score;
    double work_ = 0;
    bool finished_ = false;
};

}  // namespace plasmid
