#pragma once

#include "common/index_set.hpp"
#include "formula.hpp"

namespace plasmid {

class MaxSat {
public:
    static constexpr About about{
        .name = "maxsat",
        .summary = "Minimise the weight of false soft clauses; false hard ones are the violation",
        .thread_safe = true};

    void parameters(auto& declare) { declare(file_, "file", "DIMACS cnf, or wcnf with or without a `p` line"); }

    Task define() {
        formula_ = FormulaReader(file_).read();
        const auto hard = std::ranges::count(formula_.costs, 1.0, &Score::violation);
        return {Space::bits(formula_.variables), Goal::minimize, 0,
                text(formula_.variables, " variables, ", formula_.listed, " clauses",
                     hard == 0 ? "" : text(" (", hard, " hard)"))};
    }

    Score evaluate(Bits genome) const {
        thread_local std::vector<std::uint8_t> truths;
        thread_local std::vector<Index> false_clauses;
        truths.resize(std::size_t{2} * genome.size());
        false_clauses.resize(formula_.literals.size() + 1);
        std::uint8_t* const truth = truths.data();
        for (Index variable = 0; variable < formula_.variables; ++variable) {
            for (const Index literal : {2 * variable, 2 * variable + 1})
                truth[literal] = static_cast<std::uint8_t>(is_true(literal, genome));
        }
        // Listing the few that are false takes no branch, and spares the others a sum.
        Index* end = false_clauses.data();
        for (Index clause = 0, count = formula_.literals.size(); clause < count; ++clause) {
            const std::span<const Index> literals = formula_.literals[clause];
            Index satisfied = 0;
            if (literals.size() == 3) {
                satisfied = truth[literals[0]] | truth[literals[1]] | truth[literals[2]];
            } else {
                for (const Index literal : literals) satisfied |= truth[literal];
            }
            *end = clause;
            end += 1 - satisfied;
        }
        Score total{};
        for (const Index clause : std::span(false_clauses.data(), end)) add(total, formula_.costs[clause], 1);
        return total;
    }

    Sets structure() const {
        Sets sets;
        for (Index clause = 0; clause < formula_.literals.size(); ++clause) {
            std::vector<Index> variables;
            for (const Index literal : formula_.literals[clause]) variables.push_back(literal / 2);
            sets.add(variables);
        }
        return sets;
    }

    /// Keeps what each flip would change. A flip mends the false clauses of its variable, and breaks those in which it
    /// has the only true literal.
    class Flips {
    public:
        explicit Flips(const Formula& formula)
            : formula_(formula), clauses_of_(formula.literals.inverse(2 * formula.variables)) {}

        void load(Bits genome) {
            total_ = {};
            changes_.assign(formula_.variables, {});
            false_clauses_.assign(formula_.variables, 0);
            in_false_clause_.reset(formula_.variables);
            supports_.assign(formula_.literals.size(), {});
            for (Index clause = 0; clause < supports_.size(); ++clause) {
                for (const Index literal : formula_.literals[clause]) {
                    if (is_true(literal, genome) != 0)
                        supports_[clause] = {supports_[clause].count + 1, supports_[clause].variables ^ (literal / 2)};
                }
                account(clause, 1);
            }
        }

        Score score(Bits /*genome*/, Move flip) const {
            return {total_.value + changes_[flip.first].value, total_.violation + changes_[flip.first].violation};
        }

        Score commit(Bits /*genome*/, Move flip) {
            for (const Index false_at : {0U, 1U}) {
                for (const Index clause : clauses_of_[2 * flip.first + false_at]) {
                    account(clause, -1);
                    supports_[clause].count += flip.second == false_at ? -1 : 1;
                    supports_[clause].variables ^= flip.first;
                    account(clause, 1);
                }
            }
            return total_;
        }

        std::span<const Index> focus(Bits /*genome*/) const { return in_false_clause_.members(); }

    private:
        struct Support {
            int count = 0;        ///< Of true literals.
            Index variables = 0;  ///< Theirs, xored: the variable itself when there is one.
        };

        /// Adds a clause's part in the total and the changes, or with a sign of -1 takes it out.
        void account(Index clause, int sign) {
            const Support support = supports_[clause];
            if (support.count == 1) add(changes_[support.variables], formula_.costs[clause], sign);
            if (support.count != 0) return;
            add(total_, formula_.costs[clause], sign);
            for (const Index literal : formula_.literals[clause]) {
                add(changes_[literal / 2], formula_.costs[clause], -sign);
                in_false_clause_.assign(literal / 2, (false_clauses_[literal / 2] += sign) > 0);
            }
        }

        const Formula& formula_;
        Sets clauses_of_;  ///< Each literal.
        std::vector<Support> supports_;
        std::vector<Score> changes_;
        std::vector<int> false_clauses_;
        IndexSet in_false_clause_;
        Score total_{};
    };

    Flips cursor() const { return Flips(formula_); }

private:
    static Index is_true(Index literal, Bits genome) { return static_cast<Index>(genome[literal / 2]) ^ (literal % 2); }

    static void add(Score& sum, Score cost, double times) {
        sum.value += cost.value * times;
        sum.violation += cost.violation * times;
    }

    File file_;
    Formula formula_;
};

}  // namespace plasmid
