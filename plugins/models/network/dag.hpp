#pragma once

#include <plasmid/genome.hpp>
#include <vector>

namespace plasmid {

/// A directed graph over the genes that refuses cycles. Each gene has its ancestors as bits, so that costs one look.
class Dag {
public:
    explicit Dag(Index length)
        : parents_(length), children_(length), words_(words_for(length)), ancestors_(length * words_) {}

    const std::vector<Index>& parents(Index gene) const { return parents_[gene]; }
    const std::vector<Index>& children(Index gene) const { return children_[gene]; }
    bool has(Index parent, Index child) const { return std::ranges::count(parents_[child], parent) > 0; }

    /// After a link has gone, these two may refuse more than they must, until `refresh`.
    bool can_link(Index parent, Index child) const { return parent != child && !descends(parent, child); }
    bool can_reverse(Index parent, Index child) const {
        return std::ranges::none_of(parents_[child],
                                    [&](Index other) { return other != parent && descends(other, parent); });
    }

    /// Adds a link that is not there yet, and that closes no cycle.
    void link(Index parent, Index child) {
        parents_[child].push_back(parent);
        children_[parent].push_back(child);
        for (waiting_ = {child}; !waiting_.empty();) {
            const Index gene = waiting_.back();
            waiting_.pop_back();
            if (inherit(gene, parent)) waiting_.insert(waiting_.end(), children_[gene].begin(), children_[gene].end());
        }
    }

    void unlink(Index parent, Index child) {
        std::erase(parents_[child], parent);
        std::erase(children_[parent], child);
        stale_ = true;
    }

    /// Returns whether a link has gone since the last time.
    bool refresh() {
        if (!std::exchange(stale_, false)) return false;
        std::ranges::fill(ancestors_, 0);
        for (const Index gene : order()) {
            for (const Index parent : parents_[gene]) inherit(gene, parent);
        }
        return true;
    }

    /// Parents come first.
    std::vector<Index> order() const {
        std::vector<Index> ordered;
        std::vector<std::size_t> placed_parents(parents_.size());
        for (Index gene = 0; gene < parents_.size(); ++gene) {
            if (parents_[gene].empty()) ordered.push_back(gene);
        }
        for (std::size_t i = 0; i < ordered.size(); ++i) {
            for (const Index child : children_[ordered[i]]) {
                if (++placed_parents[child] == parents_[child].size()) ordered.push_back(child);
            }
        }
        return ordered;
    }

private:
    bool descends(Index gene, Index ancestor) const { return Bits(&ancestors_[gene * words_], max_length)[ancestor]; }

    /// Gives a gene this ancestor with all of its own, and returns whether any was new.
    bool inherit(Index gene, Index ancestor) {
        if (!stale_ && descends(gene, ancestor)) return false;
        Word* own = &ancestors_[gene * words_];
        const Word* inherited = &ancestors_[ancestor * words_];
        Word added = descends(gene, ancestor) ? 0 : 1;
        own[ancestor / word_bits] |= Word{1} << (ancestor % word_bits);
        for (std::size_t word = 0, count = words_; word < count; ++word) {
            added |= inherited[word] & ~own[word];
            own[word] |= inherited[word];
        }
        return added != 0;
    }

    std::vector<std::vector<Index>> parents_, children_;
    std::size_t words_;
    std::vector<Word> ancestors_;
    bool stale_ = false;
    std::vector<Index> waiting_;
};

}  // namespace plasmid
