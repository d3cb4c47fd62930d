#pragma once

#include "common/blocks.hpp"
#include "common/counting/sample.hpp"
#include "common/json.hpp"

namespace plasmid {

/// How one gene depends on earlier ones: steps that sort rows into leaves, each of which has its own odds for the
/// gene. All rows start in leaf 0. Tables, decision trees and decision graphs all take this form.
struct Factor {
    struct Step {
        Index leaf;
        /// A split moves the leaf's rows that have this column to a new leaf. A merge moves them all to this leaf.
        Index other;
        bool merge = false;
    };

    Index gene = 0;
    std::vector<Step> steps{};

    /// Writes the rows of each leaf, one leaf after another.
    void sort(const Columns& columns, const RowSet& everyone, std::vector<Word>& leaves) const {
        const std::size_t words = columns.words();
        leaves = everyone;
        for (const Step& step : steps) {
            if (!step.merge) leaves.resize(leaves.size() + words);
            Word* from = &leaves[step.leaf * words];
            Word* to = &leaves[step.merge ? step.other * words : leaves.size() - words];
            const Word* moving = step.merge ? everyone.data() : columns[step.other];
            for (std::size_t word = 0; word < words; ++word) {
                const Word moved = from[word] & moving[word];
                to[word] |= moved;
                from[word] ^= moved;
            }
        }
    }
};

/// A leaf for each setting of the parents that the sample has, and leaves without rows for all others.
inline Factor table_factor(const Sample& sample, Index gene, std::span<const Index> parents) {
    Factor factor{gene};
    std::vector<RowSet> leaves{sample.everyone()};
    for (const Index parent : parents) {
        for (Index leaf = 0, before = static_cast<Index>(leaves.size()); leaf < before; ++leaf) {
            for (Index i = 0; i < sample.width(parent) && !is_empty(leaves[leaf]); ++i) {
                const Index column = sample.first(parent) + i;
                if (!sample.on_bits() && sample.count(leaves[leaf].data(), column) == 0) continue;
                leaves.push_back(sample.select(leaves[leaf], column, true));
                leaves[leaf] = sample.select(std::move(leaves[leaf]), column, false);
                factor.steps.push_back({leaf, column});
            }
        }
    }
    return factor;
}

/// Factors with their odds. It samples 64 offspring at a time, as columns.
class Network {
public:
    Network() = default;

    /// There is a factor for each gene, after those of the genes that it looks at. `smoothing` is added to each count.
    Network(Context context, const Sample& sample, std::vector<Factor> factors, double smoothing) : context_(context) {
        nodes_.resize(factors.size());
        const RowSet everyone = sample.everyone();
        for_blocks(context, static_cast<Index>(nodes_.size()), 100 + 20.0 * sample.words(),
                   [&](Index first, Index count) {
                       std::vector<Word> leaves;
                       for (Index i = first; i < first + count; ++i) {
                           nodes_[i].factor = std::move(factors[i]);
                           nodes_[i].factor.sort(sample, everyone, leaves);
                           fit(nodes_[i], sample, leaves, smoothing);
                       }
                   });
    }

    void sample(Rows offspring, Random& random) const {
        constexpr double cost_for_2048_rows_a_block = block_cost / 2048;
        fill_in_blocks(context_, offspring, cost_for_2048_rows_a_block, random, [&](Rows block, Random& own) {
            Columns columns(block.space(), block.size());
            const RowSet everyone = columns.everyone();
            std::vector<Word> leaves;
            for (const Node& node : nodes_) {
                node.factor.sort(columns, everyone, leaves);
                draw(node, leaves, columns, own);
            }
            columns.write(block);
        });
    }

    std::string show(const std::string& format) const {
        if (nodes_.empty()) return "";
        std::vector<std::vector<Index>> parents(nodes_.size());
        for (const Node& node : nodes_) parents[node.factor.gene] = node.parents;
        if (format == "json") {
            return text(R"({"order":)", json_list(nodes_.size(), [&](Index i) { return nodes_[i].factor.gene; }),
                        R"(,"parents":)",
                        json_list(parents.size(), [&](Index gene) { return json_list(parents[gene]); }), '}');
        }
        std::string dot = "digraph network {\n";
        for (Index gene = 0; gene < parents.size(); ++gene) {
            dot += text("  ", gene, ";\n");
            for (const Index parent : parents[gene]) dot += text("  ", parent, " -> ", gene, ";\n");
        }
        return format == "dot" ? dot + '}' : "";
    }

private:
    /// Of a leaf's rows that have no value yet, each gets this column with a chance of `odds` / 2^64, or all of them.
    struct Draw {
        Index leaf;
        Index column;
        Word odds;
    };
    static constexpr Word certain = ~Word{0};

    struct Node {
        Factor factor;
        std::vector<Index> parents;
        std::vector<Draw> draws;
    };

    static void fit(Node& node, const Sample& sample, const std::vector<Word>& leaves, double smoothing) {
        const Index gene = node.factor.gene;
        for (const Factor::Step& step : node.factor.steps) {
            if (!step.merge) node.parents.push_back(sample.gene_of(step.other));
        }
        sort_distinct(node.parents);

        std::vector<Index> counts(sample.space().cardinality(gene));
        for (Index leaf = 0; leaf < leaves.size() / sample.words(); ++leaf) {
            sample.count_values(&leaves[std::size_t{leaf} * sample.words()], gene, counts.data());
            Index left = std::accumulate(counts.begin(), counts.end(), Index{0});
            if (left == 0 && smoothing == 0) {
                for (Index value = 0; value < counts.size(); ++value) left += counts[value] = sample.total(gene, value);
            }
            // From the last value down, since a bit's 0 has no column.
            for (Index i = sample.width(gene), value = static_cast<Index>(counts.size()) - 1; i-- > 0;
                 left -= counts[value--]) {
                if (counts[value] + smoothing == 0) continue;
                const double odds = (counts[value] + smoothing) / (left + smoothing * (value + 1));
                node.draws.push_back(
                    {leaf, sample.first(gene) + i, odds >= 1 ? certain : static_cast<Word>(odds * 0x1p64)});
            }
        }
    }

    /// Each row compares a random number with the odds, from the leading bit on, until they differ.
    static void draw(const Node& node, std::vector<Word>& leaves, Columns& columns, Random& stream) {
        Random random = stream;
        const std::size_t words = columns.words();
        for (const Draw& draw : node.draws) {
            Word* open = &leaves[draw.leaf * words];
            Word* column = columns[draw.column];
            for (std::size_t word = 0; word < words; ++word) {
                Word chosen = draw.odds == certain ? open[word] : 0;
                for (Word undecided = open[word] ^ chosen, odds = draw.odds; undecided != 0; odds <<= 1U) {
                    const Word decided = undecided & random.word();
                    chosen |= decided & (Word{0} - (odds >> 63U));
                    undecided ^= decided;
                }
                column[word] |= chosen;
                open[word] ^= chosen;
            }
        }
        stream = random;
    }

    Context context_;
    std::vector<Node> nodes_;
};

/// What the models share that sample a network. Each has a `learn` that ends in `fit`.
class NetworkModel {
public:
    void parameters(auto& declare) {
        declare(smoothing_, "smoothing", "Added to each count, so that no value dies out").between(0, 1e6);
    }

    void start(Context context) {
        Columns::check(context.space());
        context_ = context;
    }

    void sample(Rows offspring, Random& random) const { network_.sample(offspring, random); }
    std::string show(const std::string& format) const { return network_.show(format); }

protected:
    void fit(const Sample& sample, std::vector<Factor> factors) {
        network_ = Network(context_, sample, std::move(factors), smoothing_);
    }

    Context context_;

private:
    double smoothing_ = 0;
    Network network_;
};

}  // namespace plasmid
