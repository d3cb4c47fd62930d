#pragma once

#include "chi_square.hpp"
#include "common/counting/pairs.hpp"
#include "common/counting/spanning_tree.hpp"
#include "network.hpp"

/// The models in which a gene depends on at most one other. They hold no matrix, so their memory is linear.
namespace plasmid {

struct DependencyChain : NetworkModel {
    static constexpr About about{
        "dependency-chain",
        "A chain from the most certain gene, each link to the gene that the last leaves most certain",
        spaces::discrete};

    void learn(Parents parents) {
        const Sample sample(context_, parents);
        std::vector<Index> left;
        set_to_range(left, parents.space().length());
        std::vector<float> certainty(left.size());
        for (const Index gene : left) certainty[gene] = static_cast<float>(-sample.entropy(gene));

        std::vector<Factor> factors;
        for (std::vector<Index> last; !left.empty();) {
            const Index gene =
                std::exchange(left[kernels::find_largest(std::span(certainty).first(left.size()))], left.back());
            left.pop_back();
            factors.push_back(table_factor(sample, gene, last));
            last = {gene};
            measure_pairs(context_, sample, gene, left, certainty.data(),
                          [&](Index given, Index /*next*/, const auto& joint) {
                              return sample.entropy(given) - sample.entropy_of(joint);
                          });
        }
        fit(sample, std::move(factors));
    }
};

class SpanningModel : public NetworkModel {
protected:
    /// Keeps the links of the best spanning tree that weigh at least `least`.
    template <class Measure>
    void span(const Sample& sample, const Measure& measure, float least, Random& random) {
        const Index length = sample.space().length();
        std::vector<Factor> factors{{random.below(length)}};
        const auto weigh = [&](Index gene, std::span<const Index> others, float* out) {
            measure_pairs(context_, sample, gene, others, out, measure);
        };
        for (const TreeLink& link : spanning_tree(length, factors[0].gene, weigh))
            factors.push_back(table_factor(sample, link.gene, {&link.parent, link.weight >= least ? 1U : 0U}));
        fit(sample, std::move(factors));
    }
};

struct DependencyTree : SpanningModel {
    static constexpr About about{"dependency-tree", "The tree with the most mutual information along its links",
                                 spaces::discrete};

    void learn(Parents parents, Random& random) {
        const Sample sample(context_, parents);
        span(sample, mutual_information(sample), std::numeric_limits<float>::lowest(), random);
    }
};

struct DependencyForest : SpanningModel {
    static constexpr About about{"dependency-forest", "Trees of the strongest links that pass a chi-square test",
                                 spaces::discrete};

    double significance = 0.05;

    void parameters(auto& declare) {
        declare(significance, "significance", "The chance that two independent genes pass the test")
            .between(1e-12, 0.5);
        SpanningModel::parameters(declare);
    }

    void learn(Parents parents, Random& random) {
        const IndependenceTest test(significance);
        span(Sample(context_, parents), test.measure(parents.space()), 1, random);
    }
};

}  // namespace plasmid
