#include <plasmid/plasmid.hpp>

/// Counts the neighbouring bits that differ. Put your own space and score in its place.
struct MyComponent {
    // Thread-safe, since `evaluate` changes nothing. If yours does, take that out.
    static constexpr plasmid::About about{
        .name = "my-component", .summary = "Make the bits alternate", .thread_safe = true};

    plasmid::Index length = 50;
    void parameters(auto& declare) { declare(length, "length", "Bits in a genome").between(2, 1e6); }

    // The other spaces are integers(length, cardinality), permutation(length) and reals(length, lower, upper).
    plasmid::Task define() const { return {plasmid::Space::bits(length), plasmid::Goal::maximize}; }

    // For those, take plasmid::Integers, Permutation or Reals. With constraints, return a plasmid::Score.
    double evaluate(plasmid::Bits bits) const {
        double changes = 0;
        for (plasmid::Index i = 1; i < length; ++i) changes += bits[i] != bits[i - 1] ? 1 : 0;
        return changes;
    }
};

PLASMID_EXPORT(MyComponent)
