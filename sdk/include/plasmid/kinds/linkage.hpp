#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

/// A linkage learner has `Sets group(Parents, Random&)`.
struct Linkage : Handle<plasmid_linkage> {
    static constexpr const char* kind = "linkage";

    Sets group(Parents parents, Random& random) const {
        const plasmid_parents chosen = parents.abi();
        plasmid_sets sets{};
        check(table().group(self(), &chosen, &random, &sets));
        return Sets(sets);
    }

    template <class T>
    static constexpr plasmid_linkage table_for() {
        return {sizeof(plasmid_linkage),
                [](void* self, const plasmid_parents* parents, plasmid_random* stream, plasmid_sets* sets) {
                    return call<T>(self, stream, [&](T& linkage, Random& random) {
                        *sets = Box<T>::of(self).sets.emplace(linkage.group(Parents(*parents), random)).abi();
                    });
                }};
    }
};

}  // namespace plasmid
