#pragma once

#include "common/counting/pairs.hpp"
#include "common/json.hpp"

namespace plasmid {

/// A measure for each pair of genes. It is symmetric, with zeros on its diagonal.
class PairMatrix {
public:
    /// Refuses a space whose matrix cannot be held. Call it in `start`.
    static void check(Context context, double matrices = 1) {
        Columns::check(context.space());
        const double length = context.space().length();
        context.require_memory(matrices * length * length * sizeof(float),
                               text("a number for each pair of ", length, " genes"));
    }

    PairMatrix() = default;

    /// Of these genes, or else of all.
    template <class Measure>
    PairMatrix(Context context, const Sample& sample, const Measure& measure, std::vector<Index> genes = {})
        : size_(genes.empty() ? sample.space().length() : static_cast<Index>(genes.size())),
          stride_((size_ + 15) / 16 * 16 | 16U),
          entries_(stride_ * size_) {
        if (genes.empty()) set_to_range(genes, size_);
        // Bands of rows, so that the mirror image is written a cache line at a time.
        constexpr Index band = 16;
        for_blocks(context, (size_ + band - 1) / band, pair_cost(sample) * band * size_ / 2,
                   [&](Index first, Index count) {
                       for (Index top = first * band; top < (first + count) * band; top += band) {
                           const Index end = std::min(top + band, size_);
                           for (Index a = top; a < end; ++a)
                               measure_pairs(sample, genes[a], std::span(genes).first(a), (*this)[a], measure);
                           for (Index b = 0; b < end; ++b) {
                               for (Index a = std::max(top, b + 1); a < end; ++a) (*this)[b][a] = (*this)[a][b];
                           }
                       }
                   });
    }

    Index size() const { return size_; }
    const float* operator[](Index gene) const { return &entries_[gene * stride_]; }
    float* operator[](Index gene) { return &entries_[gene * stride_]; }

    std::string show(const std::string& format) const {
        if (format != "json" || size_ == 0) return "";
        return text(R"({"matrix":)",
                    json_list(size_, [&](Index gene) { return json_list(std::span((*this)[gene], size_)); }), '}');
    }

private:
    Index size_ = 0;
    std::size_t stride_ = 0;  ///< An odd number of cache lines, so that a column does not crowd into one cache set.
    std::vector<float> entries_;
};

}  // namespace plasmid
