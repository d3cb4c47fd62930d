#pragma once

#include "common/index_set.hpp"
#include "gene_mutation.hpp"

namespace plasmid {

/// A crossover in which each child keeps a random segment of one parent. Rule::fill gives it the rest from the other.
template <class Rule>
class SegmentCrossover {
public:
    void cross(MutableGenome a, MutableGenome b, Random& random) {
        const Index one = random.below(a.size() + 1);
        const Index other = random.other_than(one, a.size() + 1);
        first_ = std::min(one, other);
        end_ = std::max(one, other);
        spare_.assign(a.items().begin(), a.items().end());
        make_child(a.items(), b.items());
        make_child(b.items(), spare_);
    }

protected:
    /// Whether the child's segment has the item.
    bool kept(Index item) const { return places_[item] >= first_ && places_[item] < end_; }

    Index first_ = 0, end_ = 0;
    std::vector<Index> places_;  ///< Of each item, in the parent that gives the segment.

private:
    void make_child(std::span<Index> child, std::span<const Index> other) {
        places_.resize(child.size());
        for (Index place = 0; place < child.size(); ++place) places_[child[place]] = place;
        static_cast<Rule*>(this)->fill(child, other);
    }

    std::vector<Index> spare_;
};

struct OrderCrossover : SegmentCrossover<OrderCrossover> {
    static constexpr About about{
        "order", "Keep a segment, and put the other items after it in the other parent's order", spaces::permutation};

    void fill(std::span<Index> child, std::span<const Index> other) const {
        std::size_t place = end_;
        for (const auto part : {other.subspan(end_), other.first(end_)}) {
            for (const Index item : part) {
                if (kept(item)) continue;
                place = place == child.size() ? 0 : place;
                child[place++] = item;
            }
        }
    }
};

struct PartiallyMapped : SegmentCrossover<PartiallyMapped> {
    static constexpr About about{
        "partially-mapped", "Keep a segment, and put the other items where the other parent has them, as far as can be",
        spaces::permutation};

    void fill(std::span<Index> child, std::span<const Index> other) const {
        for (Index place = 0; place < child.size(); ++place) {
            if (place >= first_ && place < end_) continue;
            child[place] = other[place];
            while (kept(child[place])) child[place] = other[places_[child[place]]];
        }
    }
};

/// Whitley's edge recombination, with Starkweather's preference for the edges that both parents have.
class EdgeCrossover {
public:
    static constexpr About about{
        "edge", "Build a tour from the parents' edges: common ones first, then toward the item with the fewest left",
        spaces::permutation};

    void cross(MutableGenome a, MutableGenome b, Random& random) {
        const Index length = a.size();
        neighbours_.resize(length);
        for (const Index side : {0U, 2U}) {
            const std::span<const Index> tour = side == 0 ? a.items() : b.items();
            for (Index place = 0, last = tour.back(); place < length; last = tour[place++]) {
                neighbours_[tour[place]][side] = last;
                neighbours_[last][side + 1] = tour[place];
            }
        }
        make_child(a.items(), random);
        make_child(b.items(), random);
    }

private:
    /// Lower is better.
    Index rank(Index from, Index next) const {
        if (std::ranges::count(neighbours_[from], next) > 1) return 0;
        const auto& around = neighbours_[next];
        Index open = 1;
        for (const auto* other = around.data(); other != around.data() + around.size(); ++other)
            open += static_cast<Index>(left_.contains(*other) && std::find(around.data(), other, *other) == other);
        return open;
    }

    void make_child(std::span<Index> child, Random& random) {
        left_.fill(static_cast<Index>(child.size()));
        for (std::size_t place = 1; place < child.size(); ++place) {
            const Index last = child[place - 1];
            left_.assign(last, false);
            Index best = ~Index{0};
            Index ties = 0;
            for (const Index next : neighbours_[last]) {
                if (!left_.contains(next)) continue;
                const Index own = rank(last, next);
                if (own > best) continue;
                ties = own < std::exchange(best, own) ? 1 : ties + 1;
                if (ties == 1 || random.below(ties) == 0) child[place] = next;
            }
            if (ties == 0) child[place] = left_.members()[random.below(left_.members().size())];
        }
    }

    std::vector<std::array<Index, 4>> neighbours_;
    IndexSet left_;
};

/// Each position that mutates takes one move with another, drawn at random.
template <Index Type>
struct MoveMutation : GeneMutation {
    void mutate(Rows rows, Random& random) {
        if (rows.space().length() < 2) return;
        for_each_gene(rows, random, [&](MutableGenome genome, Index gene) {
            const Index other = random.other_than(gene, genome.size());
            genome.apply(Type == PLASMID_INSERT || gene < other ? Move{Type, gene, other} : Move{Type, other, gene});
        });
    }
};

struct Swap : MoveMutation<PLASMID_SWAP> {
    static constexpr About about{"swap", "Exchange some items with others", spaces::permutation};
};

struct Insert : MoveMutation<PLASMID_INSERT> {
    static constexpr About about{"insert", "Move some items to other positions", spaces::permutation};
};

struct Inversion : MoveMutation<PLASMID_REVERSE> {
    static constexpr About about{"inversion", "Reverse the runs from some items to others", spaces::permutation};
};

}  // namespace plasmid
