#pragma once

#include <plasmid/random.hpp>
#include <span>
#include <vector>

#include "common/ordering.hpp"

namespace plasmid {

/// A set of small numbers, with constant-time changes and its members side by side.
class IndexSet {
public:
    /// Empties it, for numbers below the bound.
    void reset(Index bound) {
        members_.clear();
        places_.assign(bound, absent);
    }

    /// Makes it all numbers below the bound.
    void fill(Index bound) {
        set_to_range(members_, bound);
        places_ = members_;
    }

    bool contains(Index item) const { return places_[item] != absent; }

    void assign(Index item, bool present) {
        if (present == contains(item)) return;
        if (present) {
            places_[item] = static_cast<Index>(members_.size());
            members_.push_back(item);
        } else {
            places_[members_.back()] = places_[item];
            members_[places_[item]] = members_.back();
            members_.pop_back();
            places_[item] = absent;
        }
    }

    std::span<const Index> members() const { return members_; }

private:
    static constexpr Index absent = ~Index{0};

    std::vector<Index> members_, places_;
};

}  // namespace plasmid
