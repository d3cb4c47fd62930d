#pragma once

#include "common/counting/columns.hpp"

namespace plasmid {

/// The parents, ready for counting. Every learner of dependencies works from this. Any thread may read it.
class Sample : public Columns {
public:
    Sample(Context context, Parents parents)
        : Columns(affordable(context, parents.size()), parents.size()), line_words_(words_for(size())) {
        // One vector more is cheaper than the two shorter ones that would cover its three words.
        if (line_words_ % 4 == 3) ++line_words_;
        lines_.resize(std::size_t{rows()} * line_words_);
        for (Index row = 0; row < rows(); ++row) pack(parents[row], &lines_[std::size_t{row} * line_words_]);
        kernels::transpose({lines_.data(), line_words_}, rows(), size(), (*this)[0], words());
        ones_.resize(tally_size());
        tally(everyone(), ones_.data());

        x_log_x_.resize(std::size_t{rows()} + 1);
        for (Index count = 2; count <= rows(); ++count) x_log_x_[count] = count * portable::log(count);
        entropies_.assign(space().length(), x_log_x_.back());
        for (Index gene = 0; gene < space().length(); ++gene) {
            for (Index value = 0; value < space().cardinality(gene); ++value)
                entropies_[gene] -= x_log_x_[total(gene, value)];
        }
    }

    /// The rows that have a column.
    Index ones(Index column) const { return ones_[column]; }
    /// The rows in which a gene has a value.
    Index total(Index gene, Index value) const {
        if (!on_bits()) return ones_[first(gene) + value];
        return value == 1 ? ones_[gene] : rows() - ones_[gene];
    }

    /// For each count from 0 to the number of rows.
    const double* x_log_x() const { return x_log_x_.data(); }
    /// Entropies are of all rows together, in nats: N times that of one.
    double entropy(Index gene) const { return entropies_[gene]; }
    double entropy_of(const auto& counts) const {
        double sum = 0;
        for (const Index count : counts) sum += x_log_x_[count];
        return x_log_x_.back() - sum;
    }

    /// Sets counts[column] to the number of the rows that have it, at a cost that follows the size of the set.
    void tally(const RowSet& among, Index* counts) const {
        thread_local std::vector<Index> listed;
        listed.resize(rows() + 4);
        kernels::count_ones({lines_.data(), line_words_}, {listed.data(), kernels::list_ones(among, listed.data())},
                            counts);
    }
    /// The counts that `tally` writes, with their padding.
    std::size_t tally_size() const { return std::size_t{line_words_} * word_bits; }

private:
    static SpaceView affordable(Context context, Index rows) {
        const SpaceView space = context.space();
        double values = 0;
        for (Index gene = 0; gene < space.length(); ++gene) values += space.cardinality(gene);
        context.require_memory(values * rows / 4, text("counting the values of ", rows, " parents"));
        return space;
    }

    void pack(Genome genome, Word* line) const {
        if (on_bits()) {
            std::ranges::copy(genome.bits().words(), line);
            return;
        }
        for (Index gene = 0; gene < genome.size(); ++gene) {
            const Index column = first(gene) + genome.integers()[gene];
            line[column / word_bits] |= Word{1} << (column % word_bits);
        }
    }

    Index line_words_;
    std::vector<Word> lines_;  ///< The columns, row by row.
    std::vector<Index> ones_;
    std::vector<double> x_log_x_, entropies_;
};

}  // namespace plasmid
