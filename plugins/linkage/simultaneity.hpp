#pragma once

#include "common/counting/spanning_tree.hpp"
#include "matrix_linkage.hpp"

namespace plasmid {

/// After Aporntewan and Chongstitvatana.
class Simultaneity : public MatrixLinkage {
public:
    static constexpr About about{
        "simultaneity", "Blocks whose entries in a matrix of pairs stand clearly above those to any other gene",
        spaces::discrete};

    void parameters(auto& declare) {
        declare(type_, "matrix", "The pairs of parents that differ in both genes, or the distance from even counts")
            .one_of({"simultaneity", "chi-square"});
        declare(alpha_, "alpha",
                "A block's entries may spread over this share of the way down to its strongest link outside")
            .between(0, 1);
    }

    Sets group(Parents parents, Random& /*random*/) {
        const Sample sample(context_, parents);
        const double rows = sample.rows();
        std::vector<double> squares(sample.space().length());
        for (Index gene = 0; gene < squares.size(); ++gene) {
            for (Index value = 0; value < sample.space().cardinality(gene); ++value)
                squares[gene] += static_cast<double>(sample.total(gene, value)) * sample.total(gene, value);
        }
        const PairMatrix matrix(context_, sample, [&](Index a, Index b, const auto& joint) {
            double sum = 0;
            for (const double count : joint) sum += count * count;
            return type_ == Type::simultaneity ? (rows * rows - squares[a] - squares[b] + sum) / 2
                                               : sum * static_cast<double>(joint.size()) / rows - rows;
        });
        keep(matrix);
        return partition(matrix);
    }

private:
    enum class Type : std::uint8_t { simultaneity, chi_square };

    struct Cluster {
        std::vector<Index> genes;
        float lowest = std::numeric_limits<float>::max();
        float highest = std::numeric_limits<float>::lowest();
    };

    /// The PAR partition. Every entry within one of its blocks exceeds every entry that leaves it, so a block is a
    /// cluster of single linkage, and the link that ends the cluster is its strongest outside.
    Sets partition(const PairMatrix& matrix) const {
        std::vector<TreeLink> links =
            spanning_tree(matrix.size(), 0, [&](Index gene, std::span<const Index> others, float* out) {
                for (const Index other : others) *out++ = matrix[gene][other];
            });
        std::ranges::sort(links, std::greater{},
                          [](const TreeLink& link) { return std::pair(link.weight, link.gene); });

        std::vector<Cluster> clusters(matrix.size());
        std::vector<Index> cluster_of;
        set_to_range(cluster_of, matrix.size());
        std::vector<Index> block_of = cluster_of;
        for (const Index gene : cluster_of) clusters[gene].genes = {gene};
        for (const TreeLink& link : links) {
            context_.poll();
            const Index kept = cluster_of[link.parent];
            Cluster& a = clusters[kept];
            const Cluster b = std::exchange(clusters[cluster_of[link.gene]], {});
            for (const Cluster* ended : {&std::as_const(a), &b}) {
                if (ended->genes.size() == 1 ||
                    !(ended->highest - ended->lowest < alpha_ * (ended->highest - link.weight)))
                    continue;
                for (const Index gene : ended->genes) block_of[gene] = ended->genes[0];
            }
            a.lowest = std::min(a.lowest, b.lowest);
            a.highest = std::max({a.highest, b.highest, link.weight});
            for (const Index gene : b.genes) {
                cluster_of[gene] = kept;
                for (const Index other : a.genes) a.lowest = std::min(a.lowest, matrix[gene][other]);
            }
            a.genes.insert(a.genes.end(), b.genes.begin(), b.genes.end());
        }
        return sets_by_label(block_of);
    }

    Type type_ = Type::simultaneity;
    double alpha_ = 0.75;
};

}  // namespace plasmid
