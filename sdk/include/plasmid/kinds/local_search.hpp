#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

/// A local search has `Score improve(MutableGenome, Score, Random&)`. It gets a genome with its score, leaves one that
/// is no worse, and returns the score of that. `void improve(Rows, Random&)` does so for a whole batch.
struct LocalSearch : Handle<plasmid_local_search> {
    static constexpr const char* kind = "local-search";
    static constexpr bool reads_values = true;

    void improve(Rows scored, Random& random) const { check(table().improve(self(), scored.abi(), &random)); }

    template <class T>
    static constexpr plasmid_local_search table_for() {
        return {sizeof(plasmid_local_search), [](void* self, const plasmid_population* batch, plasmid_random* stream) {
                    return call<T>(self, stream, [&](T& search, Random& random) {
                        const Rows rows(*batch);
                        if constexpr (requires { search.improve(rows, random); }) {
                            search.improve(rows, random);
                        } else {
                            for (Index row = 0; row < rows.size(); ++row)
                                rows.set_score(row, search.improve(rows[row], rows.score(row), random));
                        }
                    });
                }};
    }
};

}  // namespace plasmid
