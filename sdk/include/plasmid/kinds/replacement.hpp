#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

/// A replacement has `void replace(PopulationView pool, std::span<Index> survivors, Random&)`. The pool is
/// `survivors.size()` members and then the offspring. survivors[i] starts as i; an offspring's row there replaces it.
struct Replacement : Handle<plasmid_replacement> {
    static constexpr const char* kind = "replacement";

    void replace(PopulationView pool, std::span<Index> survivors, Random& random) const {
        for (Index place = 0; place < survivors.size(); ++place) survivors[place] = place;
        check(table().replace(self(), pool.abi(), survivors.data(), static_cast<Index>(survivors.size()), &random));
    }

    template <class T>
    static constexpr plasmid_replacement table_for() {
        return {sizeof(plasmid_replacement),
                [](void* self, const plasmid_population* pool, Index* survivors, Index places, plasmid_random* stream) {
                    return call<T>(self, stream, [&](T& replacement, Random& random) {
                        replacement.replace(PopulationView(*pool), std::span(survivors, places), random);
                    });
                }};
    }
};

}  // namespace plasmid
