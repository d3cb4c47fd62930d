#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

/// A selection has `void select(PopulationView pool, std::span<Index> chosen, Random&)`, which fills `chosen`.
struct Selection : Handle<plasmid_selection> {
    static constexpr const char* kind = "selection";

    void select(PopulationView pool, std::span<Index> chosen, Random& random) const {
        check(table().select(self(), pool.abi(), chosen.data(), static_cast<Index>(chosen.size()), &random));
    }

    template <class T>
    static constexpr plasmid_selection table_for() {
        return {sizeof(plasmid_selection),
                [](void* self, const plasmid_population* pool, Index* chosen, Index count, plasmid_random* stream) {
                    return call<T>(self, stream, [&](T& selection, Random& random) {
                        selection.select(PopulationView(*pool), std::span(chosen, count), random);
                    });
                }};
    }
};

}  // namespace plasmid
