#pragma once

#include <array>

#include "synthetic.hpp"

namespace plasmid {

/// A function over a complete tree whose leaves are the bits. A node reads as 0 or as 1 if all of its children do, and
/// as null otherwise. Its reward depends on its height and on how many children are 1; with a null child it has none.
template <Index Arity>
class Hierarchy : public Synthetic {
public:
    double evaluate(Bits genome) const {
        thread_local std::vector<Symbol> nodes;
        return read_tree(genome, nodes);
    }

    Sets structure() const {
        Sets sets;
        for (std::uint64_t size = Arity; size <= length; size *= Arity) add_blocks(sets, static_cast<Index>(size));
        return sets;
    }

    class Flips {
    public:
        explicit Flips(const Hierarchy& function) : function_(function), leaf_of_(function.scramble.bits_of_genes()) {}

        void load(Bits genome) { value_ = function_.read_tree(genome, nodes_); }
        double score(Bits /*genome*/, Move flip) { return climb<false>(flip.first); }
        double commit(Bits /*genome*/, Move flip) { return value_ = climb<true>(flip.first); }

    private:
        /// Goes from a flipped leaf toward the root for as long as symbols change.
        template <bool Keep>
        double climb(Index gene) {
            double value = value_;
            Symbol* level = nodes_.data();
            Index width = function_.length;
            Index node = leaf_of_[gene];
            auto symbol = static_cast<Symbol>(1 - level[node]);
            for (const Rewards& rewards : function_.rewards_) {
                const Index before = sum_of(level + (node - node % Arity));
                const Index after = before - level[node] + symbol;
                if constexpr (Keep) level[node] = symbol;
                value += rewards[after] - rewards[before];
                symbol = symbol_for(after);
                if (symbol == symbol_for(before)) break;
                level += width;
                width /= Arity;
                node /= Arity;
            }
            return value;
        }

        const Hierarchy& function_;
        std::vector<Index> leaf_of_;
        std::vector<std::uint8_t> nodes_;
        double value_ = 0;
    };

    Flips cursor() const { return Flips(*this); }

protected:
    /// reward(size, ones) is for a node above `size` bits, `ones` of whose children are 1. All ones is the optimum.
    template <class Reward>
    Task define_with(double leaf_reward, const Reward& reward) {
        std::uint64_t size = Arity;
        while (size < length) size *= Arity;
        if (size != length)
            throw BadInput(text("length must be a power of ", Arity, ", such as ", size, ", but is ", length, "."));
        scramble.build(length);
        leaves_reward_ = leaf_reward * length;
        double optimum = leaves_reward_;
        for (size = Arity; size <= length; size *= Arity) {
            Rewards& rewards = rewards_.emplace_back();
            for (Index ones = 0; ones <= Arity; ++ones) rewards[ones] = reward(static_cast<Index>(size), ones);
            optimum += rewards[Arity] * length / static_cast<double>(size);
        }
        return {Space::bits(length), Goal::maximize, optimum, text(length, " bits in ", rewards_.size(), " levels")};
    }

private:
    using Symbol = std::uint8_t;
    /// Large enough that the sum of a node's children tells whether one of them is null.
    static constexpr Symbol null = Arity + 1;
    /// By the sum of the children.
    using Rewards = std::array<double, Arity * null + 1>;

    static Index sum_of(const Symbol* children) { return std::accumulate(children, children + Arity, Index{0}); }

    static Symbol symbol_for(Index sum) {
        static constexpr auto symbols = [] {
            std::array<Symbol, Arity * null + 1> table{};
            std::fill(table.begin() + 1, table.end(), null);
            table[Arity] = 1;
            return table;
        }();
        return symbols[sum];
    }

    /// Writes the levels one after another, the leaves first, and returns the value.
    double read_tree(Bits genome, std::vector<Symbol>& nodes) const {
        nodes.resize(std::size_t{2} * length);
        const Symbol* children = nodes.data();
        Symbol* node = nodes.data();
        for (const Index gene : scramble.genes()) *node++ = static_cast<Symbol>(scramble.unmasked(genome, gene));
        double value = leaves_reward_;
        for (const Rewards& rewards : rewards_) {
            for (const Symbol* end = node; children < end; children += Arity) {
                const Index sum = sum_of(children);
                value += rewards[sum];
                *node++ = symbol_for(sum);
            }
        }
        return value;
    }

    double leaves_reward_ = 0;
    std::vector<Rewards> rewards_;  ///< By height, from just above the leaves.
};

struct Hiff : Hierarchy<2> {
    static constexpr About about{
        .name = "hiff",
        .summary = "Hierarchical if-and-only-if: each block of equal bits in a binary tree scores its size",
        .thread_safe = true};

    Task define() {
        return define_with(1, [](Index size, Index ones) { return ones == 1 ? 0 : size; });
    }
};

struct HierarchicalTrap : Hierarchy<3> {
    /// Below the root, three zeros are worth 1 + bias / height against 1 for three ones.
    Task define_with_bias(double bias) {
        double height = 0;
        for (Index rest = length; rest > 1; rest /= 3) ++height;
        return define_with(0, [&](Index size, Index ones) {
            const double low = size == length ? 0.9 : 1 + bias / height;
            return size * (ones == 3 ? 1 : low * (1 - ones / 2.0));
        });
    }
};

struct HTrap1 : HierarchicalTrap {
    static constexpr About about{.name = "htrap1",
                                 .summary = "A ternary tree of traps, in which only the root tells ones from zeros",
                                 .thread_safe = true};
    Task define() { return define_with_bias(0); }
};

struct HTrap2 : HierarchicalTrap {
    static constexpr About about{.name = "htrap2",
                                 .summary = "A ternary tree of traps, whose lower levels pull toward zeros",
                                 .thread_safe = true};
    Task define() { return define_with_bias(0.1); }
};

}  // namespace plasmid
