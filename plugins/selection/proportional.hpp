#pragma once

#include <plasmid/plasmid.hpp>

#include "common/ordering.hpp"
#include "common/wheel.hpp"

/// The selections that give each member a sector of a wheel.
namespace plasmid {

struct Roulette {
    static constexpr About about{"roulette", "Each draw picks a member in proportion to its weight"};

    Wheel wheel;

    void select(PopulationView pool, std::span<Index> chosen, Random& random) {
        wheel.build(pool.size(), [&](Index row) { return pool.weight(row); });
        for (Index& parent : chosen) parent = wheel.spin(random);
    }
};

struct StochasticUniversal {
    static constexpr About about{"stochastic-universal",
                                 "Roulette with evenly spaced pointers: each member gets its expected share, rounded"};

    Wheel wheel;

    void select(PopulationView pool, std::span<Index> chosen, Random& random) {
        wheel.build(pool.size(), [&](Index row) { return pool.weight(row); });
        const double offset = random.uniform();
        for (Index i = 0; i < chosen.size(); ++i)
            chosen[i] = wheel.at((i + offset) / static_cast<double>(chosen.size()));
    }
};

struct LinearRank {
    static constexpr About about{"rank", "Roulette on weights that rise linearly with rank; ties share theirs"};

    double pressure = 1.8;
    Wheel wheel;
    std::vector<Index> order;
    std::vector<double> weights;

    void parameters(auto& declare) {
        declare(pressure, "pressure", "How many times the average the best member is drawn").between(1, 2);
    }

    void select(PopulationView pool, std::span<Index> chosen, Random& random) {
        weights.resize(pool.size());
        for_each_rank(
            pool.size(), order, [&](Index a, Index b) { return pool.key(a) < pool.key(b); },
            [&](Index row, double rank) {
                weights[row] = pool.size() == 1 ? 1 : 2 - pressure + 2 * (pressure - 1) * rank / (pool.size() - 1);
            });
        wheel.build(pool.size(), [&](Index row) { return weights[row]; });
        for (Index& parent : chosen) parent = wheel.spin(random);
    }
};

struct Boltzmann {
    static constexpr About about{"boltzmann", "Roulette on exp(weight / temperature)"};

    std::optional<double> temperature;
    Wheel wheel;

    void parameters(auto& declare) {
        declare(temperature, "temperature",
                "In the problem's units; lower is greedier. Left out: the members' standard deviation")
            .above(0);
    }

    void select(PopulationView pool, std::span<Index> chosen, Random& random) {
        const std::span weights(pool.abi()->weights, pool.size());
        const double most = *std::ranges::max_element(weights);
        const double scale = temperature ? *temperature : most * relative_deviation(weights, most);
        wheel.build(pool.size(),
                    [&](Index row) { return weights[row] == most ? 1 : portable::exp((weights[row] - most) / scale); });
        for (Index& parent : chosen) parent = wheel.spin(random);
    }

    /// As a share of the largest weight, so that no square overflows.
    static double relative_deviation(std::span<const double> weights, double most) {
        const auto count = static_cast<double>(weights.size());
        const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) / count;
        double squares = 0;
        for (const double weight : weights) squares += (weight - mean) / most * ((weight - mean) / most);
        return std::sqrt(squares / count);
    }
};

}  // namespace plasmid
