#include <plasmid/plasmid.hpp>

/// Keeps a probability for each bit, and moves it toward the parents.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "A probability for each bit", plasmid::spaces::bits};

    double rate = 0.2;
    std::vector<double> odds;

    void parameters(auto& declare) { declare(rate, "rate", "How far the probabilities move").above(0).at_most(1); }
    void start(plasmid::Context context) { odds.assign(context.space().length(), 0.5); }

    void learn(plasmid::Parents parents) {
        for (plasmid::Index gene = 0; gene < odds.size(); ++gene) {
            double ones = 0;
            for (plasmid::Index parent = 0; parent < parents.size(); ++parent) ones += parents[parent][gene];
            odds[gene] += rate * ((ones + 1) / (parents.size() + 2) - odds[gene]);
        }
    }

    void sample(plasmid::Rows offspring, plasmid::Random& random) const {
        for (plasmid::Index row = 0; row < offspring.size(); ++row) {
            for (plasmid::Index gene = 0; gene < odds.size(); ++gene)
                offspring[row].set(gene, random.chance(odds[gene]) ? 1 : 0);
        }
    }

    // All that must last from one generation to the next.
    void state(auto& keep) { keep(odds); }
};

PLASMID_EXPORT(MyComponent)
