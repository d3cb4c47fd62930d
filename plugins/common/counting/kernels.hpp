#pragma once

#include <plasmid/population.hpp>
#include <span>

/// The inner loops that count packed bits. See dispatch.hpp.
namespace plasmid::kernels {

/// Lines of bits, one after another: genomes, or the columns of a population.
struct BitMatrix {
    const Word* data;
    Index words;  ///< In each line.

    const Word* operator[](Index line) const { return data + std::size_t{line} * words; }
};

inline BitMatrix genomes_of(PopulationView rows) {
    return {static_cast<const Word*>(rows.abi()->genomes), words_for(rows.space().length())};
}

/// Sets each row's value to the number of its bits that differ from the mask.
void score_differences(Rows rows, const Word* mask);

/// The position, among the listed lines, of the first at the least Hamming distance from the pattern.
Index nearest_line(BitMatrix matrix, std::span<const Index> lines, const Word* pattern);

/// Sets counts[bit] to the number of listed lines in which that bit is 1. There are 64 counts for each word.
void count_ones(BitMatrix matrix, std::span<const Index> lines, Index* counts);

/// Sets counts[i] to the number of bits that are 1 both in the pattern and in the ith listed line.
void count_common(BitMatrix matrix, std::span<const Index> lines, const Word* pattern, Index* counts);

/// Writes the positions of the bits that are 1, and returns how many. There must be room for 4 more.
Index list_ones(std::span<const Word> bits, Index* positions);

/// Turns `lines` lines of `bits` bits into `bits` lines of `lines` bits, which are `words` words apart.
void transpose(BitMatrix matrix, Index lines, Index bits, Word* transposed, Index words);

/// Of `zeros` and `ones` rows, with_zero[i] and with_one[i] have column i. Bit i of the result, for i below 64, says
/// whether Pearson's statistic of that table exceeds `least`.
Word chi_square_above(const Index* with_zero, const Index* with_one, Index zeros, Index ones, float least);

/// The position of a largest number: the first from `start` on, and then from the beginning. None may be NaN.
Index find_largest(std::span<const float> numbers, Index start = 0);

}  // namespace plasmid::kernels
