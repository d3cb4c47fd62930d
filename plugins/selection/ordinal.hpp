#pragma once

#include <plasmid/plasmid.hpp>

#include "common/ordering.hpp"

/// The selections that only compare keys.
namespace plasmid {

struct Tournament {
    static constexpr About about{"tournament", "The best of a few members drawn at random"};

    int size = 2;
    bool even = false;
    std::vector<Index> deck;

    void parameters(auto& declare) {
        declare(size, "size", "Members in each contest").between(1, 1000);
        declare(even, "even", "Draw without replacement, so that all members enter as many contests");
    }

    void select(PopulationView pool, std::span<Index> chosen, Random& random) {
        if (!even) return hold_contests(pool, chosen, [&] { return random.below(pool.size()); });
        set_to_range(deck, pool.size());
        Index left = 0;
        hold_contests(pool, chosen, [&] {
            left = (left == 0 ? pool.size() : left) - 1;
            std::swap(deck[random.below(left + 1)], deck[left]);
            return deck[left];
        });
    }

    void hold_contests(PopulationView pool, std::span<Index> chosen, const auto& draw) const {
        for (Index& parent : chosen) {
            Index winner = draw();
            for (int round = 1; round < size; ++round) winner = pool.better_of(winner, draw());
            parent = winner;
        }
    }
};

struct Truncation {
    static constexpr About about{"truncation", "The best members, each as often as the others"};

    double share = 0.5;
    std::optional<Index> count;
    Split split;

    void parameters(auto& declare) {
        declare(share, "share", "The share of the population that may be chosen").above(0).at_most(1);
        declare(count, "count", "Instead of a share: how many may be chosen").at_least(1);
    }

    void select(PopulationView pool, std::span<Index> chosen, Random& random) {
        split.by_key(pool, 0, pool.size(), count.value_or(share_of(share, pool.size())));
        if (chosen.size() % split.best.size() != 0) random.shuffle(split.best);
        for (std::size_t first = 0; first < chosen.size(); first += split.best.size()) {
            std::copy_n(split.best.begin(), std::min(split.best.size(), chosen.size() - first), &chosen[first]);
        }
    }
};

}  // namespace plasmid
