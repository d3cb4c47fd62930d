#pragma once

#include <plasmid/population.hpp>
#include <span>

/// The inner loops that draw independent bits. See dispatch.hpp.
namespace plasmid::kernels {

/// A bit is drawn as 1 when 31 random bits are at most its limit, so limits from -1 to 2^31 - 1 give every probability
/// from exactly 0 to exactly 1. Arrays of limits are padded with -1 to a whole number of blocks.
using Limit = std::int32_t;
inline constexpr Index block_words = 4;
inline constexpr Index block_bits = block_words * word_bits;
/// The leading bits of a limit that `slice` keeps. They decide all but one draw in a thousand.
inline constexpr Index plane_count = 10;

/// Draws each bit of each row with one comparison.
void sample_by_limits(const Limit* limits, Rows rows, Random& random);

/// Rearranges limits so that `sample_by_planes` can compare 256 at once: plane_count * block_words words a block.
void slice(std::span<const Limit> limits, Word* planes);
void sample_by_planes(const Limit* limits, const Word* planes, Rows rows, Random& random);

/// Where the two differ, moves the limit one step toward the winner, but not beyond lowest and highest. The step is
/// at most their distance.
void nudge(Limit* limits, Bits winner, Bits loser, Limit step, Limit lowest, Limit highest);

}  // namespace plasmid::kernels
