#include <plasmid/plasmid.hpp>

/// Turns two parents into their two children, in place.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "Exchange each gene by chance", plasmid::spaces::discrete};

    double rate = 0.5;
    void parameters(auto& declare) { declare(rate, "rate", "The chance that a gene is exchanged").between(0, 1); }

    void cross(plasmid::MutableGenome a, plasmid::MutableGenome b, plasmid::Random& random) const {
        for (plasmid::Index gene = 0; gene < a.size(); ++gene) {
            if (!random.chance(rate)) continue;
            const plasmid::Index kept = a[gene];
            a.set(gene, b[gene]);
            b.set(gene, kept);
        }
    }
};

PLASMID_EXPORT(MyComponent)
