#pragma once

#include <plasmid/genome.hpp>

namespace plasmid {

/// Wide enough to stand for its input: among a million, two share one with a chance of 3e-8. Checkpoints hold these,
/// so it never changes.
inline std::uint64_t hash_of(const void* data, std::size_t bytes) {
    std::uint64_t hash = bytes;
    const auto add = [&](std::size_t first, std::size_t count) {
        Word word = 0;
        std::memcpy(&word, static_cast<const std::byte*>(data) + first, count);
        hash += plasmid_mix(word + (first + 1) * 0x9E3779B97F4A7C15U);
    };
    for (std::size_t first = 0; first + sizeof(Word) <= bytes; first += sizeof(Word)) add(first, sizeof(Word));
    if (bytes % sizeof(Word) != 0) add(bytes - bytes % sizeof(Word), bytes % sizeof(Word));
    return hash;
}

inline std::uint64_t hash_of(Genome genome) { return hash_of(genome.data(), genome.shape().row_bytes()); }

}  // namespace plasmid
