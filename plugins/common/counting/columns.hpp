#pragma once

#include <plasmid/context.hpp>

#include "common/counting/kernels.hpp"
#include "common/ordering.hpp"

namespace plasmid {

/// Some rows of a population, as one bit for each.
using RowSet = std::vector<Word>;

/// Genomes turned on their side: a column has a bit for each row. A bit gene is one column, which holds its ones. An
/// integer gene has a column for each of its values.
class Columns {
public:
    static constexpr Index most_values = 1024;

    /// Refuses a space that has too many columns. Call it in `start`.
    static void check(SpaceView space) {
        std::uint64_t values = 0;
        for (Index gene = 0; gene < space.length() && !space.is(spaces::bits); ++gene) {
            values += space.cardinality(gene);
            if (space.cardinality(gene) > most_values || values > max_length) {
                throw BadInput(text("it counts pairs of values, so a gene may have at most ", most_values,
                                    " values and all genes ", max_length, ", but gene ", gene, " has ",
                                    space.cardinality(gene), ". Try umda or sga."));
            }
        }
    }

    /// All zeros.
    Columns(SpaceView space, Index rows)
        : space_(space), on_bits_(space.is(spaces::bits)), rows_(rows), words_(words_for(rows)) {
        for (Index gene = 0; gene < space.length() && !on_bits_; ++gene) {
            firsts_.push_back(static_cast<Index>(genes_.size()));
            genes_.resize(genes_.size() + space.cardinality(gene), gene);
        }
        bits_.resize(std::size_t{size()} * words_);
    }

    SpaceView space() const { return space_; }
    bool on_bits() const { return on_bits_; }
    Index rows() const { return rows_; }
    Index words() const { return words_; }
    Index size() const { return on_bits_ ? space_.length() : static_cast<Index>(genes_.size()); }

    /// A gene's columns are `width` in a run from `first`.
    Index first(Index gene) const { return on_bits_ ? gene : firsts_[gene]; }
    Index width(Index gene) const { return on_bits_ ? 1 : space_.cardinality(gene); }
    Index gene_of(Index column) const { return on_bits_ ? column : genes_[column]; }

    kernels::BitMatrix matrix() const { return {bits_.data(), words_}; }
    const Word* operator[](Index column) const { return matrix()[column]; }
    Word* operator[](Index column) { return &bits_[std::size_t{column} * words_]; }

    RowSet everyone() const {
        RowSet all(words_, ~Word{0});
        all.back() = last_word_mask(rows_);
        return all;
    }

    /// Those of the rows that have the column, or else those that lack it.
    RowSet select(RowSet among, Index column, bool having) const {
        const Word flip = having ? 0 : ~Word{0};
        const Word* bits = (*this)[column];
        for (Word& word : among) word &= *bits++ ^ flip;
        return among;
    }

    RowSet with_value(const RowSet& among, Index gene, Index value) const {
        return on_bits_ ? select(among, gene, value == 1) : select(among, first(gene) + value, true);
    }

    Index count(const Word* among, Index column) const {
        Index found = 0;
        kernels::count_common(matrix(), {&column, 1}, among, &found);
        return found;
    }

    /// Sets counts[value] to the number of the rows in which the gene has that value.
    void count_values(const Word* among, Index gene, Index* counts) const {
        for (Index i = 0; i < width(gene); ++i) counts[on_bits_ ? 1 : i] = count(among, first(gene) + i);
        if (!on_bits_) return;
        kernels::count_common({among, words_}, std::array{Index{0}}, among, counts);
        counts[0] -= counts[1];
    }

    /// Overwrites as many genomes as there are rows.
    void write(Rows genomes) const {
        if (on_bits_) return kernels::transpose(matrix(), size(), rows_, genomes[0].words().data(), words_for(size()));
        for (Index column = 0; column < size(); ++column) {
            const Index gene = gene_of(column);
            Bits((*this)[column], rows_).for_each_one([&](Index row) {
                genomes[row].items()[gene] = column - first(gene);
            });
        }
    }

private:
    SpaceView space_;
    bool on_bits_;
    Index rows_, words_;
    std::vector<Index> firsts_, genes_;
    std::vector<Word> bits_;
};

inline bool is_empty(std::span<const Word> rows) {
    return std::ranges::all_of(rows, [](Word word) { return word == 0; });
}

/// Divides each set by the values of a gene, and drops the parts that are empty.
inline std::vector<RowSet> divide(const Columns& columns, const std::vector<RowSet>& sets, Index gene) {
    std::vector<RowSet> parts;
    for (const RowSet& set : sets) {
        for (Index value = 0; value < columns.space().cardinality(gene); ++value) {
            RowSet part = columns.with_value(set, gene, value);
            if (!is_empty(part)) parts.push_back(std::move(part));
        }
    }
    return parts;
}

}  // namespace plasmid
