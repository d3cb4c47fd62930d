#pragma once

#include <plasmid/kinds/model.hpp>

namespace plasmid {

/// A crossover has `void cross(MutableGenome a, MutableGenome b, Random&)`, which turns two parents into their
/// children. It may have a model's `learn`.
struct Crossover : detail::Learner<plasmid_crossover> {
    static constexpr const char* kind = "crossover";

    /// Crosses rows 0 and 1, 2 and 3 and so on.
    void cross(Rows pairs, Random& random) const { check(table().cross(self(), pairs.abi(), &random)); }

    template <class T>
    static constexpr plasmid_crossover table_for() {
        return {sizeof(plasmid_crossover), detail::learn_function<T>(),
                [](void* self, const plasmid_population* rows, plasmid_random* stream) {
                    return call<T>(self, stream, [&](T& crossover, Random& random) {
                        const Rows pairs(*rows);
                        for (Index row = 0; row + 1 < pairs.size(); row += 2) {
                            crossover.cross(pairs[row], pairs[row + 1], random);
                        }
                    });
                }};
    }
};

}  // namespace plasmid
