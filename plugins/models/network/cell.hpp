#pragma once

#include "scoring.hpp"

namespace plasmid {

/// The rows of one leaf of a gene, with the counts that tell what any split of them would score.
class Cell {
public:
    Cell(const Sample& sample, Index gene, RowSet rows)
        : sample_(&sample),
          gene_(gene),
          stride_(sample.tally_size()),
          rows_(std::move(rows)),
          totals_(sample.space().cardinality(gene)) {
        sample.count_values(rows_.data(), gene, totals_.data());
        size_ = std::accumulate(totals_.begin(), totals_.end(), Index{0});
    }

    /// Of two cells that share no row.
    static Cell joined(Cell a, const Cell& b) {
        std::ranges::transform(a.rows_, b.rows_, a.rows_.begin(), std::bit_or{});
        std::ranges::transform(a.totals_, b.totals_, a.totals_.begin(), std::plus{});
        a.size_ += b.size_;
        if (b.counts_.empty()) a.counts_.clear();
        std::ranges::transform(a.counts_, b.counts_, a.counts_.begin(), std::plus{});
        return a;
    }

    const RowSet& rows() const { return rows_; }
    Index size() const { return size_; }
    /// Of each value of the gene.
    const std::vector<Index>& totals() const { return totals_; }
    bool pure() const { return std::ranges::max(totals_) == size_; }

    /// Makes ready for `inside` and `outside`.
    void tally() {
        if (!counts_.empty()) return;
        counts_.resize(totals_.size() * stride_);
        for (Index value = 0; value < totals_.size(); ++value) {
            if (totals_[value] > 0) sample_->tally(sample_->with_value(rows_, gene_, value), &counts_[value * stride_]);
        }
    }

    /// Tallies the parts of this cell. The largest costs only a subtraction, if this cell still has its counts.
    void tally_parts(std::span<Cell> parts) {
        if (counts_.empty()) return;
        Cell& largest = *std::ranges::max_element(parts, {}, &Cell::size);
        largest.counts_ = std::exchange(counts_, {});
        for (Cell& part : parts) {
            if (&part == &largest) continue;
            part.tally();
            std::ranges::transform(largest.counts_, part.counts_, largest.counts_.begin(), std::minus{});
        }
    }

    /// Frees the counts if keeping those of every cell would take much memory.
    void rest() {
        if (counts_.size() > 4096) counts_ = std::vector<Index>();
    }

    /// The score of the rows that have a column, and of those that lack it.
    double inside(LeafScore score, Index column) const {
        return part_score(score, [&](std::size_t value) { return counts_[value * stride_ + column]; });
    }
    double outside(LeafScore score, Index column) const {
        return part_score(score, [&](std::size_t value) { return totals_[value] - counts_[value * stride_ + column]; });
    }

    /// Adds to the sums of some columns the score of the rows that have each. Values without rows add nothing.
    void add_inside_scores(LeafScore score, Index first, std::span<double> sums) const {
        thread_local std::vector<Index> rows;
        rows.assign(sums.size(), 0);
        for (std::size_t value = 0; value < totals_.size(); ++value) {
            if (totals_[value] == 0) continue;
            const Index* counts = &counts_[value * stride_ + first];
            for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += score.value[counts[i]];
            std::transform(rows.begin(), rows.end(), counts, rows.begin(), std::plus{});
        }
        for (std::size_t i = 0; i < sums.size(); ++i) sums[i] -= score.total[rows[i]];
    }

    /// On bits: adds to each bit's sum the score of both parts of a split on it.
    void add_split_scores(LeafScore score, std::span<double> sums) const {
        const std::size_t width = totals_[1] + 1;
        if ((totals_[0] + 1) * width > sums.size() / 2) {
            for (Index bit = 0; bit < sums.size(); ++bit) sums[bit] += inside(score, bit) + outside(score, bit);
            return;
        }
        // A small cell has fewer ways to split than there are bits.
        std::vector<double> ways;
        for (Index zeros = 0; zeros <= totals_[0]; ++zeros) {
            for (Index ones = 0; ones <= totals_[1]; ++ones)
                ways.push_back(score(std::array{zeros, ones}) +
                               score(std::array{totals_[0] - zeros, totals_[1] - ones}));
        }
        for (std::size_t bit = 0; bit < sums.size(); ++bit)
            sums[bit] += ways[counts_[bit] * width + counts_[stride_ + bit]];
    }

    /// On bits: visits the columns whose chi-square statistic with the gene exceeds least(). The statistic is at least
    /// what a split adds to the likelihood, and mostly twice that, so the other columns need no logarithms.
    template <class Least, class Visit>
    void for_each_telling_bit(const Least& least, const Visit& visit) const {
        for (Index first = 0; first < sample_->size(); first += word_bits) {
            Word telling = kernels::chi_square_above(&counts_[first], &counts_[stride_ + first], totals_[0], totals_[1],
                                                     static_cast<float>(least()));
            for (; telling != 0; telling &= telling - 1) visit(first + static_cast<Index>(std::countr_zero(telling)));
        }
    }

private:
    template <class Count>
    double part_score(LeafScore score, const Count& count) const {
        if (totals_.size() == 2)
            return score.value[count(0)] + score.value[count(1)] - score.total[count(0) + count(1)];
        double sum = 0;
        Index rows = 0;
        for (std::size_t value = 0; value < totals_.size(); ++value) {
            sum += score.value[count(value)];
            rows += count(value);
        }
        return sum - score.total[rows];
    }

    const Sample* sample_;
    Index gene_;
    std::size_t stride_;
    RowSet rows_;
    std::vector<Index> totals_;
    Index size_ = 0;
    std::vector<Index> counts_;  ///< For each value of the gene, its rows in each column.
};

/// Calls visit(first, end, cardinality) for each run of genes with as many values, which can share their tables.
template <class Visit>
void for_each_like_run(SpaceView space, const Visit& visit) {
    for (Index first = 0, end = space.is(spaces::bits) ? space.length() : 0; first < space.length(); first = end) {
        while (end < space.length() && space.cardinality(end) == space.cardinality(first)) ++end;
        visit(first, end, space.cardinality(first));
    }
}

}  // namespace plasmid
