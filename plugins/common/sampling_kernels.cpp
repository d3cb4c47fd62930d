#include "common/sampling_kernels.hpp"

#include <array>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/sampling_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plasmid::kernels::HWY_NAMESPACE {  // NOLINT(google-readability-namespace-comments): it is a macro.
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<Word, block_words>;
using Limits = hn::CappedTag<Limit, 8>;
/// Words that a kernel works on at a time, so that its scratch space stays on the stack.
constexpr Index tile_words = 64;

/// Four streams of the SDK's generator, side by side. Word i of any output comes from stream i % 4, however many of
/// them a vector holds, which makes the output the same on every instruction set.
struct Streams {
    explicit Streams(Random& random) {
        for (auto* part : {&a, &b, &c}) {
            for (Word& word : *part) word = random.word();
        }
    }
    std::array<Word, block_words> a{}, b{}, c{}, counter{};
};

/// Some of the streams, in registers.
class Lanes {
public:
    HWY_INLINE Lanes(Streams& streams, std::size_t first)
        : streams_(streams),
          first_(first),
          a_(hn::LoadU(Words(), &streams.a[first])),
          b_(hn::LoadU(Words(), &streams.b[first])),
          c_(hn::LoadU(Words(), &streams.c[first])),
          counter_(hn::LoadU(Words(), &streams.counter[first])) {}

    HWY_INLINE hn::Vec<Words> next() {
        const auto result = hn::Add(hn::Add(a_, counter_), b_);
        counter_ = hn::Add(counter_, hn::Set(Words(), 1));
        a_ = hn::Xor(b_, hn::ShiftRight<11>(b_));
        b_ = hn::Add(c_, hn::ShiftLeft<3>(c_));
        c_ = hn::Add(hn::RotateRight<40>(c_), result);
        return result;
    }

    HWY_INLINE void put_back() {
        hn::StoreU(a_, Words(), &streams_.a[first_]);
        hn::StoreU(b_, Words(), &streams_.b[first_]);
        hn::StoreU(c_, Words(), &streams_.c[first_]);
        hn::StoreU(counter_, Words(), &streams_.counter[first_]);
    }

private:
    Streams& streams_;
    std::size_t first_;
    hn::Vec<Words> a_, b_, c_, counter_;
};

HWY_INLINE Word bits_of(hn::Mask<Limits> mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Limits(), mask, bytes.data());
    return bytes[0];
}

HWY_INLINE hn::Mask<Limits> mask_of(Word bits) {
    const std::array<std::uint8_t, 8> bytes{static_cast<std::uint8_t>(bits)};
    return hn::LoadMaskBits(Limits(), bytes.data());
}

void sample_by_limits(const Limit* limits, Rows rows, Random& random) {
    Streams streams(random);
    alignas(64) std::array<Word, word_bits / 2> draws{};
    for (Index row = 0; row < rows.size(); ++row) {
        const Limit* limit = limits;
        for (Word& word : rows[row].words()) {
            for (std::size_t first = 0; first < block_words; first += hn::Lanes(Words())) {
                Lanes lanes(streams, first);
                for (std::size_t i = first; i < draws.size(); i += block_words) {
                    hn::StoreU(hn::And(lanes.next(), hn::Set(Words(), 0x7FFFFFFF7FFFFFFFU)), Words(), &draws[i]);
                }
                lanes.put_back();
            }
            Word zeros = 0;
            for (std::size_t bit = 0; bit < word_bits; bit += hn::Lanes(Limits())) {
                const auto drawn = hn::LoadU(Limits(), reinterpret_cast<const Limit*>(draws.data()) + bit);
                zeros |= bits_of(hn::Gt(drawn, hn::LoadU(Limits(), limit + bit))) << bit;
            }
            word = ~zeros;
            limit += word_bits;
        }
    }
}

void slice(std::span<const Limit> limits, Word* planes) {
    for (std::size_t word = 0; word < limits.size() / word_bits; ++word) {
        std::array<Word, plane_count> sliced{};
        for (std::size_t bit = 0; bit < word_bits; bit += hn::Lanes(Limits())) {
            auto rest = hn::Max(hn::LoadU(Limits(), &limits[word * word_bits + bit]), hn::Zero(Limits()));
            for (Word& plane : sliced) {
                rest = hn::ShiftLeft<1>(rest);
                plane |= bits_of(hn::Lt(rest, hn::Zero(Limits()))) << bit;
            }
        }
        Word* block = planes + word / block_words * plane_count * block_words + word % block_words;
        for (std::size_t plane = 0; plane < plane_count; ++plane) block[plane * block_words] = sliced[plane];
    }
}

/// Compares random numbers with the limits from their leading bit on. A random 1 stands for "differs from the limit
/// here", which decides the draw: it is below the limit if the limit has a 1 there.
HWY_INLINE void compare_planes(Streams& streams, const Word* planes, Index width, Word* ones, Word* undecided) {
    for (std::size_t first = 0; first < block_words; first += hn::Lanes(Words())) {
        Lanes lanes(streams, first);
        for (std::size_t block = 0; block < width; block += block_words) {
            auto below = hn::Zero(Words());
            auto equal = hn::Not(below);
            for (std::size_t plane = 0; plane < plane_count; ++plane) {
                const auto decided = hn::And(equal, lanes.next());
                below = hn::Or(below, hn::And(decided, hn::LoadU(Words(), planes + block * plane_count +
                                                                              plane * block_words + first)));
                equal = hn::Xor(equal, decided);
            }
            hn::StoreU(below, Words(), ones + block + first);
            hn::StoreU(equal, Words(), undecided + block + first);
        }
        lanes.put_back();
    }
}

void sample_by_planes(const Limit* limits, const Word* planes, Rows rows, Random& random) {
    constexpr Index rest_bits = 31 - plane_count;
    Streams streams(random);
    const Index words = words_for(rows.space().length());
    alignas(64) std::array<Word, tile_words> ones{};
    alignas(64) std::array<Word, tile_words> undecided{};
    for (Index tile = 0; tile < words; tile += tile_words) {
        const Index width = std::min(tile_words, words - tile);
        for (Index row = 0; row < rows.size(); ++row) {
            compare_planes(streams, planes + std::size_t{tile} * plane_count, width, ones.data(), undecided.data());
            Word* genome = rows[row].words().data() + tile;
            Word open_words = 0;
            for (Index word = 0; word < width; ++word) {
                genome[word] = ones[word];
                open_words |= static_cast<Word>(undecided[word] != 0) << word;
            }
            while (open_words != 0) {
                const auto word = static_cast<Index>(std::countr_zero(open_words));
                const auto bit = static_cast<Index>(std::countr_zero(undecided[word]));
                const Limit limit = limits[std::size_t{tile + word} * word_bits + bit];
                const Limit drawn = (std::max(limit, 0) >> rest_bits << rest_bits) |
                                    static_cast<Limit>(random.word() >> (64 - rest_bits));
                genome[word] |= static_cast<Word>(drawn <= limit) << bit;
                undecided[word] &= undecided[word] - 1;
                open_words ^= static_cast<Word>(undecided[word] == 0) << word;
            }
        }
    }
}

void nudge(Limit* limits, Bits winner, Bits loser, Limit step, Limit lowest, Limit highest) {
    const auto steps = hn::Set(Limits(), step);
    const auto ceiling = hn::Set(Limits(), highest - step);
    const auto floor = hn::Set(Limits(), lowest + step);
    for (std::size_t word = 0; word < winner.words().size(); ++word, limits += word_bits) {
        const Word won = winner.words()[word];
        const Word differ = won ^ loser.words()[word];
        if (differ == 0) continue;
        for (std::size_t bit = 0; bit < word_bits; bit += hn::Lanes(Limits())) {
            const auto before = hn::LoadU(Limits(), limits + bit);
            const auto moved = hn::IfThenElse(mask_of(won >> bit), hn::Add(hn::Min(before, ceiling), steps),
                                              hn::Sub(hn::Max(before, floor), steps));
            hn::StoreU(hn::IfThenElse(mask_of(differ >> bit), moved, before), Limits(), limits + bit);
        }
    }
}

}  // namespace
}  // namespace plasmid::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include "common/dispatch.hpp"

namespace plasmid::kernels {

HWY_EXPORT(sample_by_limits);
HWY_EXPORT(slice);
HWY_EXPORT(sample_by_planes);
HWY_EXPORT(nudge);

void sample_by_limits(const Limit* limits, Rows rows, Random& random) {
    HWY_DYNAMIC_DISPATCH(sample_by_limits)(limits, rows, random);
}

void slice(std::span<const Limit> limits, Word* planes) { HWY_DYNAMIC_DISPATCH(slice)(limits, planes); }

void sample_by_planes(const Limit* limits, const Word* planes, Rows rows, Random& random) {
    HWY_DYNAMIC_DISPATCH(sample_by_planes)(limits, planes, rows, random);
}

void nudge(Limit* limits, Bits winner, Bits loser, Limit step, Limit lowest, Limit highest) {
    HWY_DYNAMIC_DISPATCH(nudge)(limits, winner, loser, step, lowest, highest);
}

}  // namespace plasmid::kernels
#endif
