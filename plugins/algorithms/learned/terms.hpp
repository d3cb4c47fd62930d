#pragma once

#include "common/additive_function.hpp"
#include "common/json.hpp"
#include "probes.hpp"

namespace plasmid {

/// A function of the flipped bits: each term adds its coefficient when all of its bits are flipped.
class Terms {
public:
    Terms() = default;
    explicit Terms(Index length) : by_first_(length), neighbours_(length), flipped_(length) {}

    Index size() const { return sets_.size(); }
    Flips operator[](Index term) const { return sets_[term]; }
    /// The bits that share a term with this one.
    const std::vector<Index>& neighbours(Index gene) const { return neighbours_[gene]; }

    void add(Flips set, double coefficient) {
        sets_.add(set);
        coefficients_.push_back(coefficient);
        index(size() - 1);
    }

    double value(Flips flips) {
        for (const Index gene : flips) flipped_[gene] = 1;
        double sum = constant_;
        for (const Index gene : flips) {
            const Bucket& bucket = by_first_[gene];
            const Index* others = bucket.others.data();
            for (const Member& member : bucket.members) {
                std::uint8_t all = 1;
                for (Index i = 0; i < member.others; ++i) all &= flipped_[*others++];
                sum += member.coefficient * all;
            }
        }
        for (const Index gene : flips) flipped_[gene] = 0;
        return sum;
    }

    /// The same function of the genome itself, as a table for each term that lies in no larger one.
    AdditiveFunction tables(Bits base) const {
        std::vector<Index> order(size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, std::greater{}, [&](Index term) { return std::pair(sets_[term].size(), term); });
        AdditiveFunction function{base.size(), {}, {}, {}};
        std::vector<std::vector<Index>> holders(base.size());
        for (const Index term : order) {
            const Flips set = sets_[term];
            const auto bits_in = [&](Index table) {
                Index bits = 0;
                for (const Index gene : function.terms[table])
                    bits = 2 * bits + static_cast<Index>(std::ranges::count(set, gene));
                return bits;
            };
            Index table = function.terms.size();
            for (std::size_t i = 0; !set.empty() && i < holders[set[0]].size() && table == function.terms.size(); ++i) {
                if (std::cmp_equal(std::popcount(bits_in(holders[set[0]][i])), set.size())) table = holders[set[0]][i];
            }
            if (table == function.terms.size()) {
                function.begin_term(set);
                function.entries.resize(function.entries.size() + (std::size_t{1} << set.size()));
                for (const Index gene : set) holders[gene].push_back(table);
            }
            // Each entry in which the term's bits are all flipped.
            const auto unflipped = static_cast<Index>(function.entry(table, base) - function.table_starts[table]);
            const Index bits = bits_in(table);
            for (Index flips = bits; flips < 1U << function.terms[table].size(); flips = (flips + 1) | bits)
                function.entries[function.table_starts[table] + (flips ^ unflipped)] += coefficients_[term];
        }
        return function;
    }

    void state(Archive& keep) {
        keep(sets_, coefficients_);
        for (Index term = 0; keep.loading() && term < size(); ++term) index(term);
    }

private:
    struct Member {
        double coefficient;
        Index others;
    };
    /// The terms that start with one bit, and their other bits one after another.
    struct Bucket {
        std::vector<Member> members;
        std::vector<Index> others;
    };

    void index(Index term) {
        const Flips set = sets_[term];
        if (set.empty()) {
            constant_ = coefficients_[term];
            return;
        }
        by_first_[set[0]].members.push_back({coefficients_[term], static_cast<Index>(set.size() - 1)});
        for (const Index other : set.subspan(1)) by_first_[set[0]].others.push_back(other);
        for (const Index a : set) {
            for (const Index b : set) {
                if (a != b && std::ranges::find(neighbours_[a], b) == neighbours_[a].end()) neighbours_[a].push_back(b);
            }
        }
    }

    Sets sets_;
    std::vector<double> coefficients_;
    double constant_ = 0;
    std::vector<Bucket> by_first_;
    std::vector<std::vector<Index>> neighbours_;
    std::vector<std::uint8_t> flipped_;
};

}  // namespace plasmid
