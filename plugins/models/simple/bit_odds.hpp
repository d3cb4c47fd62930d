#pragma once

#include <plasmid/plasmid.hpp>

#include "common/blocks.hpp"
#include "common/json.hpp"
#include "common/sampling_kernels.hpp"

namespace plasmid {

/// A probability for each bit, as a multiple of 2^-31, kept at least a margin away from 0 and 1.
class BitOdds {
public:
    BitOdds() = default;
    BitOdds(Context context, double margin)
        : context_(context),
          length_(context.space().length()),
          lowest_(limit_for(margin)),
          highest_(limit_for(1 - margin)),
          limits_(std::size_t{(length_ + kernels::block_bits - 1) / kernels::block_bits} * kernels::block_bits, -1) {
        std::fill_n(limits_.begin(), length_, limit_for(0.5));
    }

    /// Sets each probability p to change(gene, p).
    template <class Change>
    void update(const Change& change) {
        const double lowest = lowest_;
        const double highest = highest_;
        kernels::Limit* limits = limits_.data();
        for (Index gene = 0, length = length_; gene < length; ++gene) {
            const double wanted = change(gene, (limits[gene] + 1.0) * 0x1p-31) * 0x1p31 - 1;
            limits[gene] = static_cast<kernels::Limit>(std::min(std::max(wanted, lowest), highest));
        }
    }

    /// Where the two differ, moves the probability toward the winner.
    void nudge(Bits winner, Bits loser, double amount) {
        const double room = std::min<double>(highest_ + 0.0 - lowest_, std::numeric_limits<kernels::Limit>::max());
        const auto step = static_cast<kernels::Limit>(std::min(amount * 0x1p31 + 0.5, room));
        kernels::nudge(limits_.data(), winner, loser, step, lowest_, highest_);
    }

    void sample(Rows rows, Random& random) {
        // Slicing costs as much as a few rows, and makes each row several times cheaper.
        if (rows.size() < 6) return kernels::sample_by_limits(limits_.data(), rows, random);
        planes_.resize(limits_.size() / word_bits * kernels::plane_count);
        kernels::slice(limits_, planes_.data());
        fill_in_blocks(context_, rows, length_ / 16.0, random, [&](Rows block, Random& own) {
            kernels::sample_by_planes(limits_.data(), planes_.data(), block, own);
        });
    }

    std::string json() const {
        return json_list(length_, [&](Index gene) { return static_cast<float>((limits_[gene] + 1.0) * 0x1p-31); });
    }

    void state(Archive& keep) { keep.bytes(limits_.data(), length_ * sizeof(kernels::Limit)); }

private:
    static kernels::Limit limit_for(double probability) {
        return static_cast<kernels::Limit>(std::floor(probability * 0x1p31 - 0.5));
    }

    Context context_;
    Index length_ = 0;
    kernels::Limit lowest_ = 0;
    kernels::Limit highest_ = 0;
    std::vector<kernels::Limit> limits_;
    std::vector<Word> planes_;
};

}  // namespace plasmid
