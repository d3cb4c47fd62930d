#pragma once

#include <plasmid/plasmid.hpp>

#include "common/exchange.hpp"

/// The crossovers in which each gene of a child is that gene of one of its parents.
namespace plasmid {

inline constexpr std::uint32_t positional_spaces = spaces::discrete | spaces::reals;

struct OnePoint {
    static constexpr About about{"one-point", "Exchange the genes after a random cut", positional_spaces};

    static void cross(MutableGenome a, MutableGenome b, Random& random) {
        if (a.size() > 1) exchange_tails(a, b, 1 + random.below(a.size() - 1));
    }
};

struct TwoPoint {
    static constexpr About about{"two-point", "Exchange the genes between two different random cuts",
                                 positional_spaces};

    static void cross(MutableGenome a, MutableGenome b, Random& random) {
        const Index gaps = a.size() - 1;
        if (gaps == 0) return;
        const Index first = random.below(gaps);
        exchange_tails(a, b, 1 + first);
        if (gaps > 1) exchange_tails(a, b, 1 + random.other_than(first, gaps));
    }
};

struct Uniform {
    static constexpr About about{"uniform", "Exchange each gene on its own", positional_spaces};

    double rate = 0.5;
    void parameters(auto& declare) { declare(rate, "rate", "The chance that a gene is exchanged").between(0, 1); }

    void cross(MutableGenome a, MutableGenome b, Random& random) const {
        if (rate != 0.5) {
            random.for_each_hit(a.size(), rate,
                                [&](std::uint64_t gene) { exchange_gene(a, b, static_cast<Index>(gene)); });
            return;
        }
        for (Index word = 0; word < words_for(a.size()); ++word) {
            const Word mask = random.word();
            if (a.shape().is(spaces::bits)) {
                exchange_masked(a.words()[word], b.words()[word], mask);
            } else {
                const Index first = word * word_bits;
                const Word inside = word + 1 < words_for(a.size()) ? mask : mask & last_word_mask(a.size());
                Bits(&inside, word_bits).for_each_one([&](Index bit) { exchange_gene(a, b, first + bit); });
            }
        }
    }
};

}  // namespace plasmid
