#include <plasmid/plasmid.hpp>

/// Trades violation against value, where the usual ranking puts every feasible member first.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "The value, less a penalty for the violation"};

    double penalty = 10;
    void parameters(auto& declare) {
        declare(penalty, "penalty", "The value that one unit of violation costs").above(0);
    }

    // Higher keys are better. Weights, for roulette wheels, must be finite, not negative and not all zero.
    void rank(plasmid::Rows pool) const {
        const auto key = [&](plasmid::Index row) {
            return pool.score(row).value - penalty * pool.score(row).violation;
        };
        double best = key(0);
        for (plasmid::Index row = 0; row < pool.size(); ++row) best = std::max(best, key(row));
        for (plasmid::Index row = 0; row < pool.size(); ++row) {
            pool.set_rank(row, key(row), key(row) == best ? 1 : 1 / (1 + best - key(row)));
        }
    }
};

PLASMID_EXPORT(MyComponent)
