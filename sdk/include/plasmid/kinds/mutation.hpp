#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

/// A mutation has `void mutate(MutableGenome, Random&)`, or `void mutate(Rows, Random&)` for a whole batch.
struct Mutation : Handle<plasmid_mutation> {
    static constexpr const char* kind = "mutation";

    void mutate(Rows rows, Random& random) const { check(table().mutate(self(), rows.abi(), &random)); }

    template <class T>
    static constexpr plasmid_mutation table_for() {
        return {sizeof(plasmid_mutation), [](void* self, const plasmid_population* batch, plasmid_random* stream) {
                    return call<T>(self, stream, [&](T& mutation, Random& random) {
                        const Rows rows(*batch);
                        if constexpr (requires { mutation.mutate(rows, random); }) {
                            mutation.mutate(rows, random);
                        } else {
                            for (Index row = 0; row < rows.size(); ++row) mutation.mutate(rows[row], random);
                        }
                    });
                }};
    }
};

}  // namespace plasmid
