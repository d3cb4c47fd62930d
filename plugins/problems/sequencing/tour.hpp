#pragma once

#include <plasmid/genome.hpp>
#include <vector>

namespace plasmid {

/// A round trip without a direction, which changes by exchanges of two edges and can take them back.
class Tour {
public:
    void load(std::span<const Index> cities) {
        cities_.assign(cities.begin(), cities.end());
        places_.resize(cities.size());
        for (Index place = 0; place < size(); ++place) places_[cities[place]] = place;
        journal_.clear();
    }

    Index size() const { return static_cast<Index>(cities_.size()); }
    std::span<const Index> cities() const { return cities_; }

    Index next(Index city) const { return cities_[places_[city] + 1 == size() ? 0 : places_[city] + 1]; }
    Index previous(Index city) const { return cities_[(places_[city] == 0 ? size() : places_[city]) - 1]; }
    Index beside(Index city, bool forward) const { return forward ? next(city) : previous(city); }

    /// In a tour a b ... c d, in either direction, joins a with c and b with d. Does nothing, and returns false, if
    /// that would move more than `most` cities.
    bool exchange(Index a, Index b, Index c, Index most = max_length) {
        const bool forward = next(a) == b;
        Run run{places_[forward ? b : c], places_[forward ? c : b]};
        if (2 * length(run) > size())
            run = {run.last + 1 == size() ? 0 : run.last + 1, (run.first == 0 ? size() : run.first) - 1};
        if (length(run) > most) return false;
        reverse(journal_.emplace_back(run));
        return true;
    }

    std::size_t exchanges() const { return journal_.size(); }
    void forget() { journal_.clear(); }

    void undo_to(std::size_t exchanges) {
        for (; journal_.size() > exchanges; journal_.pop_back()) reverse(journal_.back());
    }

private:
    /// Of places, which may wrap around.
    struct Run {
        Index first, last;
    };

    Index length(Run run) const { return run.last + 1 - run.first + (run.last < run.first ? size() : 0); }

    void reverse(Run run) {
        const Index count = size();
        for (Index left = length(run) / 2; left > 0; --left) {
            std::swap(cities_[run.first], cities_[run.last]);
            places_[cities_[run.first]] = run.first;
            places_[cities_[run.last]] = run.last;
            run = {run.first + 1 == count ? 0 : run.first + 1, (run.last == 0 ? count : run.last) - 1};
        }
    }

    std::vector<Index> cities_, places_;
    std::vector<Run> journal_;
};

}  // namespace plasmid
