#include <plasmid/plasmid.hpp>

/// Says that neighbouring genes belong together. A real learner would look at the parents.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "Runs of neighbouring genes"};

    plasmid::Index size = 4;
    void parameters(auto& declare) { declare(size, "size", "Genes in a run").at_least(1); }

    // Sets may overlap or nest. parents[i][gene] is a gene of a chosen member.
    plasmid::Sets group(plasmid::Parents parents, plasmid::Random& /*random*/) const {
        plasmid::Sets sets;
        std::vector<plasmid::Index> run;
        for (plasmid::Index gene = 0; gene < parents.space().length(); ++gene) {
            run.push_back(gene);
            if (run.size() == size || gene + 1 == parents.space().length()) sets.add(std::exchange(run, {}));
        }
        return sets;
    }
};

PLASMID_EXPORT(MyComponent)
