#include <plasmid/plasmid.hpp>

/// Tries random moves. The cursor scores them incrementally if the problem can, and in full otherwise.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "Take random moves that are no worse",
                                          plasmid::spaces::discrete | plasmid::spaces::permutation};

    int tries = 1000;
    plasmid::Cursor cursor;

    void parameters(auto& declare) { declare(tries, "tries", "Moves to try").at_least(1); }
    void start(plasmid::Context context) { cursor = plasmid::Cursor(context); }

    plasmid::Score improve(plasmid::MutableGenome genome, plasmid::Score score, plasmid::Random& random) {
        cursor.load(genome, score);
        for (int i = 0; i < tries; ++i) {
            const auto move = plasmid::random_move(cursor.genome(), random.below(genome.size()), random);
            if (!move) continue;
            const plasmid::Score after = cursor.score(*move);
            if (!plasmid::better(cursor.current(), after)) cursor.commit(*move, after);
        }
        genome.copy(cursor.genome());
        return cursor.current();
    }
};

PLASMID_EXPORT(MyComponent)
