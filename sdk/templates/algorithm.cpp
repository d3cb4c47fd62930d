#include <plasmid/plasmid.hpp>

/// A (1 + children) evolution strategy: the best of some mutants replaces their parent, unless it is worse.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "Keep the best of a genome and its mutants",
                                          plasmid::spaces::bits};

    plasmid::Index children = 4;
    plasmid::Mutation mutation;
    plasmid::Context context;
    plasmid::Population parent, mutants;

    void parameters(auto& declare) {
        declare(children, "children", "Mutants in each step").between(1, 1e6);
        declare(mutation, "mutation", "How they differ from their parent").by_default("bit-flip");
    }

    void start(plasmid::Context given) {
        context = given;
        parent = plasmid::Population(context.space(), 0);
        mutants = plasmid::Population(context.space(), children);
    }

    // The host calls this until the run ends. Scores are always maximised, and the host keeps the best.
    void step(plasmid::Random& random) {
        if (parent.size() == 0) {
            parent.resize(1);
            parent.randomize(random);
            context.evaluate(parent);
        }
        for (plasmid::Index row = 0; row < children; ++row) mutants[row].copy(parent[0]);
        mutation.mutate(mutants, random);
        context.evaluate(mutants);
        for (plasmid::Index row = 0; row < children; ++row) {
            if (!plasmid::better(parent.score(0), mutants.score(row))) parent.copy(0, mutants, row);
        }
    }

    // All that must last from one step to the next.
    void state(auto& keep) { keep(parent); }
};

PLASMID_EXPORT(MyComponent)
