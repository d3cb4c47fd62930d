#include <plasmid/plasmid.hpp>

using plasmid::Index;

struct Microbial {
    static constexpr plasmid::About about{"microbial", "Two members meet, and the loser takes genes from the winner",
                                          plasmid::spaces::discrete};

    Index size = 0;
    plasmid::Mutation mutation;
    plasmid::Context context;
    plasmid::Population pool;

    void parameters(auto& declare) {
        declare(size, "population", "Members").required().between(2, 1e8);
        declare(mutation, "mutation", "How a loser changes")
            .by_default("{$space: {bits: bit-flip, integers: random-reset}}");
    }

    void start(plasmid::Context given) {
        context = given;
        pool = plasmid::Population(context.space(), 0);
    }

    void step(plasmid::Random& random) {
        if (pool.size() == 0) {
            pool.resize(size);
            pool.randomize(random);
            context.evaluate(pool);
            return;
        }
        for (Index meeting = 0; meeting < size; ++meeting) {
            Index winner = random.below(size);
            Index loser = random.other_than(winner, size);
            if (plasmid::better(pool.score(loser), pool.score(winner))) std::swap(winner, loser);
            for (Index gene = 0; gene < pool.space().length(); ++gene) {
                if (random.chance(0.5)) pool[loser].set(gene, pool[winner][gene]);
            }
            mutation.mutate(pool.slice(loser, 1), random);
            context.evaluate(pool.slice(loser, 1));
        }
    }

    plasmid::PopulationView members() const { return pool; }
    void state(auto& keep) { keep(pool); }
};

PLASMID_EXPORT(Microbial)
