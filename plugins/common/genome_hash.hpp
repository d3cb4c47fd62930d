#pragma once

#include <plasmid/population.hpp>

namespace plasmid {

/// Wide enough to stand for the genome: among a million, two share one with a chance of 3e-8.
inline std::uint64_t hash_of(Genome genome) {
    std::uint64_t hash = 0;
    const auto* bytes = static_cast<const std::byte*>(genome.data());
    for (std::size_t first = 0; first < genome.shape().row_bytes(); first += sizeof(Word)) {
        Word word = 0;
        std::memcpy(&word, bytes + first, sizeof word);
        hash += plasmid_mix(word + (first + 1) * 0x9E3779B97F4A7C15U);
    }
    return hash;
}

}  // namespace plasmid
