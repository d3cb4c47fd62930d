#pragma once

#include "gene_mutation.hpp"

/// Deb's operators, in their forms for bounded genes.
namespace plasmid {

struct SimulatedBinary {
    static constexpr About about{
        "simulated-binary", "Spread half of the genes about the parents' mean, mostly by about as much as the parents",
        spaces::reals};

    double eta = 15;
    void parameters(auto& declare) {
        declare(eta, "eta", "The distribution index: the higher, the closer children stay to their parents")
            .between(0, 1000);
    }

    void cross(MutableGenome a, MutableGenome b, Random& random) const {
        const SpaceView space = a.shape();
        for (Index gene = 0; gene < a.size(); ++gene) {
            const Word coins = random.word();
            double& x = a.numbers()[gene];
            double& y = b.numbers()[gene];
            if ((coins & 1U) == 0 || x == y) continue;
            if (!space.choice(gene)) {
                const double low = std::min(x, y);
                const double high = std::max(x, y);
                const double mean = low / 2 + high / 2;
                const double half = high / 2 - low / 2;
                const double share = random.uniform();
                x = space.nearest(gene, mean - half * spread((mean - space.lower(gene)) / half, share));
                y = space.nearest(gene, mean + half * spread((space.upper(gene) - mean) / half, share));
            }
            if (space.choice(gene) || (coins & 2U) == 0) std::swap(x, y);
        }
    }

    /// The quantile of the spread factor, whose distribution is cut off at `most`.
    double spread(double most, double share) const {
        const double point = share * (most < 1e18 ? 2 - portable::pow(most, -(eta + 1)) : 2);
        return portable::pow(point <= 1 ? point : 1 / (2 - point), 1 / (eta + 1));
    }
};

struct Polynomial : GeneMutation {
    static constexpr About about{"polynomial", "Shift some genes, mostly by a small share of their range",
                                 spaces::reals};

    double eta = 20;
    void parameters(auto& declare) {
        declare(eta, "eta", "The distribution index: the higher, the smaller the shifts").between(0, 1000);
        GeneMutation::parameters(declare);
    }

    void mutate(Rows rows, Random& random) {
        const SpaceView space = rows.space();
        for_each_gene(rows, random, [&](MutableGenome genome, Index gene) {
            const double range = space.upper(gene) - space.lower(gene);
            if (range == 0) return;
            if (space.choice(gene)) return genome.apply(random_move(genome, gene, random).value());
            double& x = genome.numbers()[gene];
            const bool up = random.chance(0.5);
            const double room = (up ? space.upper(gene) - x : x - space.lower(gene)) / range;
            const double share = random.uniform();
            double shift =
                range * (1 - portable::pow(share + (1 - share) * portable::pow(1 - room, eta + 1), 1 / (eta + 1)));
            if (space.whole(gene)) shift = std::ceil(shift);
            x = space.nearest(gene, up ? x + shift : x - shift);
        });
    }
};

}  // namespace plasmid
