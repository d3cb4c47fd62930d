#include <plasmid/plasmid.hpp>

/// Picks the best of `size` members drawn at random.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "The best of a few members drawn at random"};

    int size = 2;
    void parameters(auto& declare) { declare(size, "size", "Members in each contest").at_least(1); }

    // pool.key(row) is higher for better members, and pool.weight(row) suits a roulette wheel.
    void select(plasmid::PopulationView pool, std::span<plasmid::Index> chosen, plasmid::Random& random) const {
        for (auto& winner : chosen) {
            winner = random.below(pool.size());
            for (int round = 1; round < size; ++round) winner = pool.better_of(winner, random.below(pool.size()));
        }
    }
};

PLASMID_EXPORT(MyComponent)
