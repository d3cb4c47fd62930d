#pragma once

#include "common/blocks.hpp"
#include "common/counting/sample.hpp"

/// Measures of how two genes go together. A measure is called as measure(a, b, joint), where joint[u * r + v] counts
/// the rows in which a is u and b is v, and b has r values.
namespace plasmid {

namespace detail {

template <class Measure>
void measure_bits(const Sample& sample, Index gene, std::span<const Index> others, float* out, const Measure& measure) {
    std::array<Index, 256> both;
    const Index own = sample.ones(gene);
    const Index rows = sample.rows();
    for (std::size_t first = 0; first < others.size(); first += both.size()) {
        const auto some = others.subspan(first, std::min(both.size(), others.size() - first));
        kernels::count_common(sample.matrix(), some, sample[gene], both.data());
        for (std::size_t i = 0; i < some.size(); ++i) {
            const Index only_other = sample.ones(some[i]) - both[i];
            *out++ = static_cast<float>(
                measure(gene, some[i], std::array{rows - own - only_other, only_other, own - both[i], both[i]}));
        }
    }
}

template <class Measure>
void measure_integers(const Sample& sample, Index gene, std::span<const Index> others, float* out,
                      const Measure& measure) {
    std::vector<Index> joint;
    std::vector<Index> columns;
    for (const Index other : others) {
        set_to_range(columns, sample.width(other), sample.first(other));
        joint.assign(sample.width(gene) * columns.size(), 0);
        for (Index value = 0; value < sample.width(gene); ++value) {
            const Index column = sample.first(gene) + value;
            if (sample.ones(column) > 0)
                kernels::count_common(sample.matrix(), columns, sample[column], &joint[value * columns.size()]);
        }
        *out++ = static_cast<float>(measure(gene, other, joint));
    }
}

}  // namespace detail

/// Sets out[i] to the measure of the gene and others[i], on the calling thread.
template <class Measure>
void measure_pairs(const Sample& sample, Index gene, std::span<const Index> others, float* out,
                   const Measure& measure) {
    sample.on_bits() ? detail::measure_bits(sample, gene, others, out, measure)
                     : detail::measure_integers(sample, gene, others, out, measure);
}

/// Roughly the nanoseconds that one pair takes.
inline double pair_cost(const Sample& sample) {
    const double width = static_cast<double>(sample.size()) / sample.space().length();
    return width * width * (3 + sample.words() / 2.0);
}

/// The same, on the run's threads.
template <class Measure>
void measure_pairs(Context context, const Sample& sample, Index gene, std::span<const Index> others, float* out,
                   const Measure& measure) {
    for_blocks(context, static_cast<Index>(others.size()), pair_cost(sample), [&](Index first, Index count) {
        measure_pairs(sample, gene, others.subspan(first, count), out + first, measure);
    });
}

/// Of all rows together, in nats.
inline auto mutual_information(const Sample& sample) {
    return [&sample](Index a, Index b, const auto& joint) {
        return sample.entropy(a) + sample.entropy(b) - sample.entropy_of(joint);
    };
}

}  // namespace plasmid
