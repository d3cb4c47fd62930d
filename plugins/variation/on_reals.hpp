#pragma once

#include "gene_mutation.hpp"

/// Deb's operators, in their forms for bounded genes.
namespace plasmid {

class SimulatedBinary {
public:
    static constexpr About about{
        "simulated-binary", "Spread half of the genes about the parents' mean, mostly by about as much as the parents",
        spaces::reals};

    double eta = 15;
    void parameters(auto& declare) {
        declare(eta, "eta", "The distribution index: the higher, the closer children stay to their parents")
            .between(0, 1000);
    }

    void start(Context /*context*/) {
        if (is_whole(eta) && std::has_single_bit(static_cast<unsigned>(eta) + 1))
            squarings_ = std::countr_zero(static_cast<unsigned>(eta) + 1);
    }

    void cross(MutableGenome a, MutableGenome b, Random& random) const {
        for (Index first = 0; first < a.size(); first += word_bits) {
            const Word exchanged = random.word();
            Word crossed = random.word() & last_word_mask(std::min(a.size() - first, word_bits));
            for (; crossed != 0; crossed &= crossed - 1) {
                const auto bit = static_cast<Index>(std::countr_zero(crossed));
                cross_gene(a, b, first + bit, (exchanged >> bit) & 1U, random.uniform());
            }
        }
    }

private:
    void cross_gene(MutableGenome a, MutableGenome b, Index gene, Word exchanged, double share) const {
        const SpaceView space = a.shape();
        double& x = a.numbers()[gene];
        double& y = b.numbers()[gene];
        const double mean = x / 2 + y / 2;
        const double half = std::abs(x / 2 - y / 2);
        if (half == 0 || space.choice(gene)) return std::swap(x, y);
        const std::array children{
            space.nearest(gene, mean - half * spread(half / std::max(mean - space.lower(gene), half), share)),
            space.nearest(gene, mean + half * spread(half / std::max(space.upper(gene) - mean, half), share))};
        x = children[exchanged];
        y = children[1 - exchanged];
    }

    /// The quantile of the spread factor, whose distribution is cut off at 1 / `nearness`.
    double spread(double nearness, double share) const {
        double cut = squarings_ < 0 ? portable::pow(nearness, eta + 1) : nearness;
        for (int i = 0; i < squarings_; ++i) cut *= cut;
        const double point = share * (2 - cut);
        double root = std::min(point, 1.0) / std::min(2 - point, 1.0);
        for (int i = 0; i < squarings_; ++i) root = std::sqrt(root);
        return squarings_ < 0 ? portable::pow(root, 1 / (eta + 1)) : root;
    }

    /// Where eta + 1 is this power of two, as by default, squares and square roots do for the slow powers.
    int squarings_ = -1;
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
