#pragma once

#include <plasmid/plasmid.hpp>

#include "common/blocks.hpp"
#include "common/json.hpp"

namespace plasmid {

/// A probability for each value of each integer gene. As with bits, the other values of a gene share at least the
/// margin, so that no value is ever certain.
class IntegerOdds {
public:
    IntegerOdds() = default;
    IntegerOdds(Context context, double margin) : context_(context), margin_(margin) {
        const SpaceView space = context.space();
        for (Index gene = 0; gene < space.length(); ++gene) starts_.push_back(starts_.back() + space.cardinality(gene));
        context.require_memory(static_cast<double>(starts_.back()) * 16, "a probability for each value of each gene");
        for (Index gene = 0; gene < space.length(); ++gene)
            odds_.resize(starts_[gene + 1], 1.0 / space.cardinality(gene));
        ends_.resize(odds_.size());
        stale_.assign(space.length(), 1);
    }

    /// To change in any way that keeps them positive on the whole. They are mended before they are next used.
    std::span<double> change(Index gene) {
        mend(gene);
        stale_[gene] = 1;
        return of(gene);
    }

    void sample(Rows rows, Random& random) {
        const Index length = rows.space().length();
        for (Index gene = 0; gene < length; ++gene) mend(gene);
        fill_in_blocks(context_, rows, 8.0 * length, random, [&](Rows block, Random& own) {
            for (Index row = 0; row < block.size(); ++row) {
                for (Index gene = 0; gene < length; ++gene) block[row].items()[gene] = value_at(gene, own.uniform());
            }
        });
    }

    std::string json() {
        return json_list(starts_.size() - 1, [&](Index gene) {
            mend(gene);
            return json_list(of(gene).size(), [&](Index value) { return static_cast<float>(of(gene)[value]); });
        });
    }

    void state(Archive& keep) {
        for (auto* numbers : {&odds_, &ends_}) keep.bytes(numbers->data(), numbers->size() * sizeof(double));
        keep.bytes(stale_.data(), stale_.size());
    }

private:
    std::span<double> of(Index gene) { return {&odds_[starts_[gene]], starts_[gene + 1] - starts_[gene]}; }

    /// Lifts the values below their floor, and takes that from the others in proportion to what they have above it.
    void mend(Index gene) {
        if (std::exchange(stale_[gene], 0) == 0) return;
        const std::span<double> odds = of(gene);
        const auto count = static_cast<double>(odds.size());
        const double floor = std::min(margin_ / std::max(count - 1, 1.0), 1 / count);
        double above = 0;
        for (double& probability : odds) above += probability = std::max(probability - floor, 0.0);
        double* end = &ends_[starts_[gene]];
        double sum = 0;
        for (double& probability : odds) {
            probability = above > 0 ? floor + probability * ((1 - floor * count) / above) : 1 / count;
            *end++ = sum += probability;
        }
    }

    /// A binary search without branches.
    Index value_at(Index gene, double point) const {
        const double* first = &ends_[starts_[gene]];
        std::size_t value = 0;
        for (std::size_t left = starts_[gene + 1] - starts_[gene]; left > 1; left -= left / 2) {
            value += left / 2 * static_cast<std::size_t>(first[value + left / 2 - 1] <= point);
        }
        return static_cast<Index>(value);
    }

    Context context_;
    double margin_ = 0;
    std::vector<std::size_t> starts_{0};
    std::vector<double> odds_, ends_;
    std::vector<std::uint8_t> stale_;
};

}  // namespace plasmid
