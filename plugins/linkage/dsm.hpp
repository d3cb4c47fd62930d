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
                for (const float entry : std::span(matrix[gene], gene)) {
                    if (entry <= threshold) continue;
                    sum += entry;
                    ++above;
                }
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
        std::vector<Index> linked;
        const auto cost_of_joining = [&](Index cluster) {
            const double wrong = sizes[cluster] - 2.0 * links[cluster];
            return sizes[cluster] == 0 ? 0 : 2 * wrong * (2 * name + 1) + name * (sizes[cluster] == 1 ? 3 : 1);
        };
        for (bool moved = true; std::exchange(moved, false);) {
            for (const Index gene : order) {
                context_.poll();
                for (Index other = 0; other < length; ++other) {
                    if (matrix[gene][other] > threshold && links[cluster_of[other]]++ == 0)
                        linked.push_back(cluster_of[other]);
                }
                Index best = cluster_of[gene];
                --sizes[best];
                if (cost_of_joining(best) > 0) best = static_cast<Index>(std::ranges::find(sizes, 0U) - sizes.begin());
                for (const Index cluster : linked)
                    best = cost_of_joining(cluster) < cost_of_joining(best) ? cluster : best;
                ++sizes[best];
                moved |= std::exchange(cluster_of[gene], best) != best;
                for (const Index cluster : linked) links[cluster] = 0;
                linked.clear();
            }
        }
        return cluster_of;
    }
};

}  // namespace plasmid
