#include <plasmid/plasmid.hpp>

/// Changes a genome in place.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "Draw a few genes anew",
                                          plasmid::spaces::discrete | plasmid::spaces::reals};

    int genes = 1;
    void parameters(auto& declare) { declare(genes, "genes", "How many are drawn").at_least(1); }

    void mutate(plasmid::MutableGenome genome, plasmid::Random& random) const {
        for (int i = 0; i < genes; ++i) genome.randomize(random.below(genome.size()), random);
    }
};

PLASMID_EXPORT(MyComponent)
