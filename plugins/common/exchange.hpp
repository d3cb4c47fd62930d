#pragma once

#include <plasmid/genome.hpp>

/// Exchanging genes between two genomes of bits, integers or reals.
namespace plasmid {

inline void exchange_masked(Word& a, Word& b, Word mask) {
    const Word different = (a ^ b) & mask;
    a ^= different;
    b ^= different;
}

inline void exchange_gene(MutableGenome a, MutableGenome b, Index gene) {
    if (a.shape().is(spaces::bits)) {
        exchange_masked(a.words()[gene / word_bits], b.words()[gene / word_bits], Word{1} << (gene % word_bits));
    } else if (a.shape().is(spaces::reals)) {
        std::swap(a.numbers()[gene], b.numbers()[gene]);
    } else {
        std::swap(a.items()[gene], b.items()[gene]);
    }
}

/// Every gene from `first` on.
inline void exchange_tails(MutableGenome a, MutableGenome b, Index first) {
    const auto from = [](auto left, auto right, Index start) {
        std::swap_ranges(left.begin() + start, left.end(), right.begin() + start);
    };
    if (a.shape().is(spaces::bits)) {
        const Index word = first / word_bits;
        exchange_masked(a.words()[word], b.words()[word], ~Word{0} << (first % word_bits));
        from(a.words(), b.words(), word + 1);
    } else if (a.shape().is(spaces::reals)) {
        from(a.numbers(), b.numbers(), first);
    } else {
        from(a.items(), b.items(), first);
    }
}

}  // namespace plasmid
