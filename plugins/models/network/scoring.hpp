#pragma once

#include <map>
#include <mutex>

#include "common/counting/sample.hpp"

namespace plasmid {

/// Every score of a network is a sum over its leaves of this form, in nats, less a penalty for each leaf.
struct LeafScore {
    const double* value;  ///< Added for the count of each value of the gene.
    const double* total;  ///< Taken off for the count of the leaf's rows.

    double operator()(std::span<const Index> counts) const {
        double sum = 0;
        Index rows = 0;
        for (const Index count : counts) {
            sum += value[count];
            rows += count;
        }
        return sum - total[rows];
    }
};

enum class ScoreType : std::uint8_t { k2, bde, bic, pc };

/// The tables of logarithms that a score needs for one sample. Any thread may use it.
class Scoring {
public:
    /// `penalty` times ln N is the price of each free parameter. `prior` is BDe's equivalent sample size.
    Scoring(const Sample& sample, ScoreType type, double penalty, double prior)
        : sample_(sample),
          type_(type),
          price_(penalty * portable::log(sample.rows())),
          prior_(prior),
          k2_of_bits_{rising(1), rising(2)} {}

    const Sample& sample() const { return sample_; }

    double penalty(Index gene) const { return price_ * (sample_.space().cardinality(gene) - 1); }

    /// For a leaf of a gene that covers this share of the settings of the other genes.
    LeafScore leaf(Index gene, double share) const {
        if (type_ == ScoreType::bic) return {sample_.x_log_x(), sample_.x_log_x()};
        const double values = sample_.space().cardinality(gene);
        if (type_ == ScoreType::k2 && values == 2) return k2_of_bits_;
        const double pseudocount = type_ == ScoreType::k2 ? values : std::max(prior_ * share, 1e-200);
        return {rising(pseudocount / values), rising(pseudocount)};
    }

private:
    /// ln Gamma(start + n) - ln Gamma(start), for each count n.
    const double* rising(double start) const {
        const std::scoped_lock lock(mutex_);
        std::vector<double>& table = tables_[start];
        if (table.empty()) {
            table.resize(std::size_t{sample_.rows()} + 1);
            for (Index n = 0; n < sample_.rows(); ++n) table[n + 1] = table[n] + portable::log(start + n);
        }
        return table.data();
    }

    const Sample& sample_;
    ScoreType type_;
    double price_, prior_;
    mutable std::mutex mutex_;
    mutable std::map<double, std::vector<double>> tables_;
    LeafScore k2_of_bits_;  ///< The usual case, which needs no lock.
};

/// A change must gain more than rounding could, or two equal networks would take turns without end.
inline constexpr double least_gain = 1e-6;

/// The changes that would improve one part of a network, to be taken from the best down.
class Shortlist {
public:
    struct Entry {
        double gain;
        Index item;
        auto operator<=>(const Entry&) const = default;
    };

    /// What an offer must beat.
    double floor() const { return floor_; }

    void offer(double gain, Index item) {
        if (gain <= floor_) return;
        entries_.push_back({gain, item});
        if (std::ssize(entries_) == 2 * most) trim();
    }

    /// Ends the offers.
    void close() {
        if (std::ssize(entries_) > most) trim();
        std::ranges::make_heap(entries_);
    }

    bool empty() const { return entries_.empty(); }
    Index best() const { return entries_.front().item; }
    double best_gain() const { return entries_.front().gain; }

    Index take() {
        std::ranges::pop_heap(entries_);
        const Index item = entries_.back().item;
        entries_.pop_back();
        return item;
    }

private:
    /// Only the best are kept, which holds the memory linear in the genes.
    static constexpr std::ptrdiff_t most = 64;

    void trim() {
        std::ranges::nth_element(entries_, entries_.begin() + most - 1, std::greater{});
        entries_.resize(most);
        floor_ = entries_.back().gain;
    }

    std::vector<Entry> entries_;
    double floor_ = least_gain;
};

}  // namespace plasmid
