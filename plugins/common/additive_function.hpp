#pragma once

#include <plasmid/genome.hpp>
#include <plasmid/sets.hpp>

namespace plasmid {

/// A sum of tables over bits. A term's first variable is the most significant bit of its table's index.
struct AdditiveFunction {
    static constexpr Index max_order = 24;

    Index length = 0;
    Sets terms;
    std::vector<std::size_t> table_starts;
    std::vector<double> entries;

    /// The caller then appends the term's table to `entries`.
    void begin_term(std::span<const Index> variables) {
        terms.add(variables);
        table_starts.push_back(entries.size());
    }

    /// Where in `entries` a term's value for this genome is.
    std::size_t entry(Index term, Bits genome) const {
        std::size_t index = 0;
        for (const Index variable : terms[term]) index = 2 * index + static_cast<std::size_t>(genome[variable]);
        return table_starts[term] + index;
    }

    double operator()(Bits genome) const {
        double sum = 0;
        for (Index term = 0; term < terms.size(); ++term) sum += entries[entry(term, genome)];
        return sum;
    }
};

/// A cursor for such a function. It keeps what each flip would change.
class AdditiveFlips {
public:
    explicit AdditiveFlips(const AdditiveFunction& function)
        : function_(function), holders_(function.terms.inverse(function.length)) {
        for (Index gene = 0; gene < function.length; ++gene) {
            for (const Index term : holders_[gene]) {
                const auto variables = function.terms[term];
                bits_.push_back(1U << static_cast<Index>(variables.end() - std::ranges::find(variables, gene) - 1));
            }
        }
    }

    void load(Bits genome) {
        indices_.clear();
        changes_.assign(function_.length, 0);
        value_ = 0;
        for (Index term = 0; term < function_.terms.size(); ++term) {
            const double* table = &function_.entries[function_.table_starts[term]];
            const Index index =
                indices_.emplace_back(static_cast<Index>(function_.entry(term, genome) - function_.table_starts[term]));
            value_ += table[index];
            Index bit = 1U << function_.terms[term].size();
            for (const Index gene : function_.terms[term]) changes_[gene] += table[index ^ (bit >>= 1U)] - table[index];
        }
    }

    double score(Bits /*genome*/, Move flip) const { return value_ + changes_[flip.first]; }

    double commit(Bits /*genome*/, Move flip) {
        const Index* flipped = bits_.data() + holders_.start(flip.first);
        double change = 0;
        for (const Index term : holders_[flip.first]) {
            const double* table = &function_.entries[function_.table_starts[term]];
            const Index before = indices_[term];
            const Index after = indices_[term] = before ^ *flipped++;
            const double own = table[after] - table[before];
            change += own;
            Index bit = 1U << function_.terms[term].size();
            for (const Index gene : function_.terms[term]) {
                bit >>= 1U;
                changes_[gene] += table[after ^ bit] - table[before ^ bit] - own;
            }
        }
        changes_[flip.first] = -change;  // Afresh, so that rounding cannot build up.
        return value_ += change;
    }

private:
    const AdditiveFunction& function_;
    Sets holders_;
    std::vector<Index> bits_;     ///< Beside holders_: the gene's bit in that term's index.
    std::vector<Index> indices_;  ///< Of each term, into its table.
    std::vector<double> changes_;
    double value_ = 0;
};

}  // namespace plasmid
