#include "common/counting/kernels.hpp"

#include <array>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/counting/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plasmid::kernels::HWY_NAMESPACE {  // NOLINT(google-readability-namespace-comments): it is a macro.
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <bool Common>
HWY_INLINE Index count_combined(const Word* a, const Word* b, Index words) {
    Index count = 0;
#pragma GCC unroll 4
    for (Index word = 0; word < words; ++word)
        count += static_cast<Index>(__builtin_popcountll(Common ? a[word] & b[word] : a[word] ^ b[word]));
    return count;
}

void score_differences(Rows rows, const Word* mask) {
    const BitMatrix genomes = genomes_of(rows);
    double* values = rows.abi()->values;
    for (Index row = 0; row < rows.size(); ++row)
        values[row] = count_combined<false>(genomes[row], mask, genomes.words);
}

Index nearest_line(BitMatrix matrix, std::span<const Index> lines, const Word* pattern) {
    std::uint64_t least = ~std::uint64_t{0};  // The distance in the high half, the position in the low.
    for (Index i = 0; i < lines.size(); ++i)
        least =
            std::min(least, (std::uint64_t{count_combined<false>(matrix[lines[i]], pattern, matrix.words)} << 32U) | i);
    return static_cast<Index>(least);
}

void count_common(BitMatrix matrix, std::span<const Index> lines, const Word* pattern, Index* counts) {
    for (const Index line : lines) *counts++ = count_combined<true>(matrix[line], pattern, matrix.words);
}

Index list_ones(std::span<const Word> bits, Index* positions) {
    Index count = 0;
    Index first = 0;
    for (Word word : bits) {
        // Four at a time, even if fewer are left: a branch for each could not be predicted.
        Index* next = positions + count;
        count += static_cast<Index>(__builtin_popcountll(word));
        do {
            for (int i = 0; i < 4; ++i, word &= word - 1)
                *next++ = first + static_cast<Index>(__builtin_ctzll(word | Word{1} << 63U));
        } while (word != 0);
        first += word_bits;
    }
    return count;
}

/// A counter of one byte for each bit of a vector.
template <class Tag>
class ByteCounters {
public:
    HWY_INLINE ByteCounters() {
        for (auto& sum : sums_) sum = hn::Zero(Tag());
    }

    /// Adds 2^Power wherever a bit is 1.
    template <int Power = 0>
    HWY_INLINE void add(hn::Vec<Tag> bits) {
#pragma GCC unroll 8
        for (auto& sum : sums_) {
            sum = hn::Add(sum, hn::ShiftLeft<Power>(hn::And(bits, hn::Set(Tag(), 0x0101010101010101U))));
            bits = hn::ShiftRight<1>(bits);
        }
    }

    /// The counter of bit 8 * byte + shift of a word is that byte of stored[shift][word].
    HWY_INLINE void store(std::array<std::array<Word, 4>, 8>& stored) const {
        for (Index shift = 0; shift < 8; ++shift) hn::StoreU(sums_[shift], Tag(), stored[shift].data());
    }

private:
    std::array<hn::Vec<Tag>, 8> sums_;
};

/// A full adder on every bit: leaves the low bit of the sum in `sum`, and returns the carry.
template <class Vector>
HWY_INLINE Vector add_with_carry(Vector& sum, Vector a, Vector b) {
    const Vector odd = hn::Xor(a, b);
    const Vector carry = hn::Or(hn::And(a, b), hn::And(odd, sum));
    sum = hn::Xor(odd, sum);
    return carry;
}

/// Counts one vector's width of each line. Adders first reduce every eight lines to one, so a byte takes 8 * 255.
template <class Tag>
HWY_INLINE void count_strip(Tag tag, BitMatrix strip, std::span<const Index> lines, Index* counts) {
    ByteCounters<Tag> eights;
    auto ones = hn::Zero(tag);
    auto twos = ones;
    auto fours = ones;
    const Index* line = lines.data();
    for (std::size_t left = lines.size() / 8; left > 0; --left, line += 8) {
        const auto a = add_with_carry(ones, hn::LoadU(tag, strip[line[0]]), hn::LoadU(tag, strip[line[1]]));
        const auto b = add_with_carry(ones, hn::LoadU(tag, strip[line[2]]), hn::LoadU(tag, strip[line[3]]));
        const auto first_four = add_with_carry(twos, a, b);
        const auto c = add_with_carry(ones, hn::LoadU(tag, strip[line[4]]), hn::LoadU(tag, strip[line[5]]));
        const auto d = add_with_carry(ones, hn::LoadU(tag, strip[line[6]]), hn::LoadU(tag, strip[line[7]]));
        eights.add(add_with_carry(fours, first_four, add_with_carry(twos, c, d)));
    }
    std::array<std::array<Word, 4>, 8> high;
    eights.store(high);

    ByteCounters<Tag> rest;
    rest.add(ones);
    rest.template add<1>(twos);
    rest.template add<2>(fours);
    for (const Index last : lines.last(lines.size() % 8)) rest.add(hn::LoadU(tag, strip[last]));
    std::array<std::array<Word, 4>, 8> low;
    rest.store(low);

    for (Index word = 0; word < hn::Lanes(tag); ++word) {
        for (Index half = 0; half < 64; half += 32) {
            std::array<Index, 8> many;
            std::array<Index, 8> few;
            for (Index shift = 0; shift < 8; ++shift) {
                many[shift] = static_cast<Index>(high[shift][word] >> half);
                few[shift] = static_cast<Index>(low[shift][word] >> half);
            }
            const hn::CappedTag<Index, 8> eight;
            for (int byte = 0; byte < 32; byte += 8) {
                for (std::size_t shift = 0; shift < 8; shift += hn::Lanes(eight), counts += hn::Lanes(eight)) {
                    const auto a =
                        hn::And(hn::ShiftRightSame(hn::LoadU(eight, &many[shift]), byte), hn::Set(eight, 255));
                    const auto b =
                        hn::And(hn::ShiftRightSame(hn::LoadU(eight, &few[shift]), byte), hn::Set(eight, 255));
                    hn::StoreU(hn::Add(hn::LoadU(eight, counts), hn::Add(hn::ShiftLeft<3>(a), b)), eight, counts);
                }
            }
        }
    }
}

/// Counts the strips of this width that fit from `word` on, and returns where they end.
template <std::size_t Width>
HWY_INLINE std::size_t count_strips(BitMatrix matrix, std::span<const Index> lines, std::size_t word, Index* counts) {
    const hn::CappedTag<Word, Width> tag;
    for (; word + hn::Lanes(tag) <= matrix.words; word += hn::Lanes(tag))
        count_strip(tag, {matrix.data + word, matrix.words}, lines, counts + word * word_bits);
    return word;
}

void count_ones(BitMatrix matrix, std::span<const Index> lines, Index* counts) {
    constexpr std::size_t capacity = std::size_t{8} * 255;
    std::fill_n(counts, std::size_t{matrix.words} * word_bits, 0);
    for (std::size_t first = 0; first < lines.size(); first += capacity) {
        const auto some = lines.subspan(first, std::min(capacity, lines.size() - first));
        const std::size_t done = count_strips<4>(matrix, some, 0, counts);
        count_strips<1>(matrix, some, count_strips<2>(matrix, some, done, counts), counts);
    }
}

/// Exchanges the two off-diagonal quarters of each square of 2 * Half bits a side, and goes on with smaller squares.
template <Index Half>
HWY_INLINE void transpose_square(std::array<Word, word_bits>& square) {
    constexpr Word mask = ~Word{0} / ((Word{1} << Half) + 1);
    for (Index first = 0; first < word_bits; first += 2 * Half) {
        for (Index i = first; i < first + Half; ++i) {
            const Word different = ((square[i] >> Half) ^ square[i + Half]) & mask;
            square[i] ^= different << Half;
            square[i + Half] ^= different;
        }
    }
    if constexpr (Half > 1) transpose_square<Half / 2>(square);
}

void transpose(BitMatrix matrix, Index lines, Index bits, Word* transposed, Index words) {
    for (Index line = 0; line < lines; line += word_bits) {
        for (Index bit = 0; bit < bits; bit += word_bits) {
            std::array<Word, word_bits> square{};
            for (Index i = 0; i < std::min(word_bits, lines - line); ++i) square[i] = matrix[line + i][bit / word_bits];
            transpose_square<word_bits / 2>(square);
            for (Index i = 0; i < std::min(word_bits, bits - bit); ++i)
                transposed[std::size_t{bit + i} * words + line / word_bits] = square[i];
        }
    }
}

Word chi_square_above(const Index* with_zero, const Index* with_one, Index zeros, Index ones, float least) {
    const hn::CappedTag<float, 8> tag;
    const hn::RebindToSigned<decltype(tag)> whole;
    const auto load = [&](const Index* counts) HWY_ATTR {
        return hn::ConvertTo(tag, hn::LoadU(whole, reinterpret_cast<const std::int32_t*>(counts)));
    };
    const auto rows = static_cast<float>(zeros + ones);
    const auto scale = hn::Set(tag, least * static_cast<float>(zeros) * static_cast<float>(ones) / rows);
    Word above = 0;
    for (std::size_t i = 0; i < word_bits; i += hn::Lanes(tag)) {
        const auto a = load(with_zero + i);
        const auto b = load(with_one + i);
        const auto cross = hn::Sub(hn::Mul(a, hn::Set(tag, static_cast<float>(ones))),
                                   hn::Mul(b, hn::Set(tag, static_cast<float>(zeros))));
        const auto margins = hn::Mul(hn::Add(a, b), hn::Sub(hn::Set(tag, rows), hn::Add(a, b)));
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(tag, hn::Gt(hn::Mul(cross, cross), hn::Mul(scale, margins)), bytes.data());
        above |= Word{bytes[0]} << i;
    }
    return above;
}

Index find_largest(std::span<const float> numbers, Index start) {
    const hn::CappedTag<float, 8> tag;
    const std::size_t lanes = hn::Lanes(tag);
    auto even = hn::Set(tag, numbers[0]);
    auto odd = even;
    std::size_t i = 0;
    for (; i + 2 * lanes <= numbers.size(); i += 2 * lanes) {
        even = hn::Max(even, hn::LoadU(tag, &numbers[i]));
        odd = hn::Max(odd, hn::LoadU(tag, &numbers[i + lanes]));
    }
    float largest = hn::GetLane(hn::MaxOfLanes(tag, hn::Max(even, odd)));
    for (; i < numbers.size(); ++i) largest = std::max(largest, numbers[i]);

    for (i = start;; i = 0) {
        while (i + lanes <= numbers.size() &&
               hn::AllFalse(tag, hn::Eq(hn::LoadU(tag, &numbers[i]), hn::Set(tag, largest))))
            i += lanes;
        for (; i < numbers.size(); ++i) {
            if (numbers[i] == largest) return static_cast<Index>(i);
        }
    }
}

}  // namespace
}  // namespace plasmid::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include "common/dispatch.hpp"

namespace plasmid::kernels {

HWY_EXPORT(score_differences);
HWY_EXPORT(nearest_line);
HWY_EXPORT(count_ones);
HWY_EXPORT(count_common);
HWY_EXPORT(list_ones);
HWY_EXPORT(transpose);
HWY_EXPORT(chi_square_above);
HWY_EXPORT(find_largest);

void score_differences(Rows rows, const Word* mask) { HWY_DYNAMIC_DISPATCH(score_differences)(rows, mask); }

Index nearest_line(BitMatrix matrix, std::span<const Index> lines, const Word* pattern) {
    return HWY_DYNAMIC_DISPATCH(nearest_line)(matrix, lines, pattern);
}

void count_ones(BitMatrix matrix, std::span<const Index> lines, Index* counts) {
    HWY_DYNAMIC_DISPATCH(count_ones)(matrix, lines, counts);
}

void count_common(BitMatrix matrix, std::span<const Index> lines, const Word* pattern, Index* counts) {
    HWY_DYNAMIC_DISPATCH(count_common)(matrix, lines, pattern, counts);
}

Index list_ones(std::span<const Word> bits, Index* positions) {
    return HWY_DYNAMIC_DISPATCH(list_ones)(bits, positions);
}

void transpose(BitMatrix matrix, Index lines, Index bits, Word* transposed, Index words) {
    HWY_DYNAMIC_DISPATCH(transpose)(matrix, lines, bits, transposed, words);
}

Word chi_square_above(const Index* with_zero, const Index* with_one, Index zeros, Index ones, float least) {
    return HWY_DYNAMIC_DISPATCH(chi_square_above)(with_zero, with_one, zeros, ones, least);
}

Index find_largest(std::span<const float> numbers, Index start) {
    return HWY_DYNAMIC_DISPATCH(find_largest)(numbers, start);
}

}  // namespace plasmid::kernels
#endif
