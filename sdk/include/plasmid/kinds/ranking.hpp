#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

/// A ranking has `void rank(Rows pool)`, which calls `set_rank` for every row.
struct Ranking : Handle<plasmid_ranking> {
    static constexpr const char* kind = "ranking";
    static constexpr bool reads_values = true;

    void rank(Rows pool) const { check(table().rank(self(), pool.abi())); }

    template <class T>
    static constexpr plasmid_ranking table_for() {
        return {sizeof(plasmid_ranking), [](void* self, const plasmid_population* pool) {
                    return call<T>(self, [&](T& ranking) { ranking.rank(Rows(*pool)); });
                }};
    }
};

}  // namespace plasmid
