#pragma once

#include "matrix_linkage.hpp"

namespace plasmid {

/// After Yu and Goldberg's dependency structure matrix, in its later form with mutual information.
class Dsm : public MatrixLinkage {
public:
    static constexpr About about{
        "dsm", "Mark the pairs of high mutual information, and cluster them by minimum description length",
        spaces::discrete};

    Sets group(Parents parents, Random& random) {
        const Sample sample(context_, parents);
        const PairMatrix matrix(context_, sample, mutual_information(sample));
        keep(matrix);
        return sets_by_label(cluster(matrix, two_means_threshold(matrix), random));
    }

private:
    /// Their number and their sum. Separate lanes and no branches let the compiler use vectors.
    static std::pair<float, float> entries_above(std::span<const float> entries, float threshold) {
        constexpr std::size_t lanes = 8;
        std::array<float, lanes> counts{};
        std::array<float, lanes> sums{};
        const auto add = [&](std::span<const float> some) {
            for (std::size_t lane = 0; lane < some.size(); ++lane) {
                const auto high = static_cast<float>(some[lane] > threshold);
                counts[lane] += high;
                sums[lane] += high * some[lane];
            }
        };
        for (; entries.size() >= lanes; entries = entries.subspan(lanes)) add(entries.first(lanes));
        add(entries);
        return {std::accumulate(counts.begin(), counts.end(), 0.0F), std::accumulate(sums.begin(), sums.end(), 0.0F)};
    }

    /// Halfway between the means of the entries on either side of it.
    float two_means_threshold(const PairMatrix& matrix) const {
        const double pairs = matrix.size() * (matrix.size() - 1.0) / 2;
        double total = 0;
        float threshold = 0;
        for (Index gene = 0; gene < matrix.size(); ++gene) {
            total = std::accumulate(matrix[gene], matrix[gene] + gene, total);
            threshold = std::max(threshold, matrix[gene][kernels::find_largest({matrix[gene], gene + 1})] / 2);
        }
        for (int round = 0; round < 20; ++round) {
            context_.poll();
            double above = 0;
            double sum = 0;
            for (Index gene = 0; gene < matrix.size(); ++gene) {
                const auto [count, row_sum] = entries_above(std::span(matrix[gene], gene), threshold);
                above += count;
                sum += row_sum;
            }
            if (above == 0 || above == pairs) break;
            const float before =
                std::exchange(threshold, static_cast<float>((sum / above + (total - sum) / (pairs - above)) / 2));
            if (std::abs(threshold - before) < 0.01 * before) break;
        }
        return threshold;
    }

    /// Moves one gene at a time to the cluster where the description is shortest. That takes log n bits for each
    /// cluster and each gene in one, and 2 log n + 1 for each entry that the clusters get wrong.
    std::vector<Index> cluster(const PairMatrix& matrix, float threshold, Random& random) const {
        const Index length = matrix.size();
        const double name = portable::log2(length);
        std::vector<Index> cluster_of;
        set_to_range(cluster_of, length);
        std::vector<Index> order = cluster_of;
        random.shuffle(order);
        std::vector<Index> sizes(length, 1);
        std::vector<Index> links(length);
        std::vector<Index> room(length + 1);
        const std::size_t words = words_for(length);
        std::vector<Word> marks(length * words);
        for (Index gene = 0; gene < length; ++gene) {
            for (Index other = 0; other < length; ++other)
                marks[gene * words + other / word_bits] |= static_cast<Word>(matrix[gene][other] > threshold)
                                                           << (other % word_bits);
        }
        const auto cost_of_joining = [&](Index cluster) {
            const double wrong = sizes[cluster] - 2.0 * links[cluster];
            return sizes[cluster] == 0 ? 0 : 2 * wrong * (2 * name + 1) + name * (sizes[cluster] == 1 ? 3 : 1);
        };
        for (bool moved = true; std::exchange(moved, false);) {
            for (const Index gene : order) {
                context_.poll();
                std::size_t count = 0;
                Bits(&marks[gene * words], length).for_each_one([&](Index other) {
                    room[count] = cluster_of[other];
                    count += static_cast<std::size_t>(links[cluster_of[other]]++ == 0);
                });
                const std::span linked(room.data(), count);
                Index best = cluster_of[gene];
                --sizes[best];
                if (cost_of_joining(best) > 0) best = static_cast<Index>(std::ranges::find(sizes, 0U) - sizes.begin());
                double least = cost_of_joining(best);
                for (const Index cluster : linked) {
                    if (const double cost = cost_of_joining(cluster); cost < least)
                        std::tie(least, best) = std::pair(cost, cluster);
                }
                ++sizes[best];
                moved |= std::exchange(cluster_of[gene], best) != best;
                for (const Index cluster : linked) links[cluster] = 0;
            }
        }
        return cluster_of;
    }
};

}  // namespace plasmid
