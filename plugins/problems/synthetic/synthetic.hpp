#pragma once

#include <plasmid/plasmid.hpp>

#include "common/scramble.hpp"

namespace plasmid {

/// What the synthetic functions share.
struct Synthetic {
    Index length = 0;
    Scramble scramble;

    void parameters(auto& declare) {
        declare(length, "length", "Bits in a genome").required().between(1, max_length);
        scramble.parameters(declare);
    }

    /// Adds the genes of each run of `size` bits of the function.
    void add_blocks(Sets& sets, Index size) const {
        for (Index first = 0; first < length; first += size) sets.add(scramble.genes().subspan(first, size));
    }
};

}  // namespace plasmid
