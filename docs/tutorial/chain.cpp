#include <plasmid/plasmid.hpp>

using plasmid::Index;

struct Chain {
    static constexpr plasmid::About about{"chain", "Each bit depends on the one before it", plasmid::spaces::bits};

    double prior = 1;
    std::vector<std::array<double, 2>> odds;  // Of a 1, for each value of the bit before.

    void parameters(auto& declare) { declare(prior, "prior", "Imagined parents for each case").above(0); }

    void learn(plasmid::Parents parents) {
        odds.resize(parents.space().length());
        for (Index gene = 0; gene < odds.size(); ++gene) {
            std::array<std::array<double, 2>, 2> seen{{{prior, prior}, {prior, prior}}};
            for (Index i = 0; i < parents.size(); ++i) ++seen[gene == 0 ? 0 : parents[i][gene - 1]][parents[i][gene]];
            for (const Index before : {0U, 1U})
                odds[gene][before] = seen[before][1] / (seen[before][0] + seen[before][1]);
        }
    }

    void sample(plasmid::Rows offspring, plasmid::Random& random) const {
        for (Index row = 0; row < offspring.size(); ++row) {
            Index bit = 0;
            for (Index gene = 0; gene < odds.size(); ++gene) {
                bit = random.chance(odds[gene][bit]) ? 1 : 0;
                offspring[row].set(gene, bit);
            }
        }
    }
};

PLASMID_EXPORT(Chain)
