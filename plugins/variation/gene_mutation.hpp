#pragma once

#include <plasmid/plasmid.hpp>

#include "common/ordering.hpp"

namespace plasmid {

/// Picks the genes that mutate: each with some chance, or an exact number of them.
class GeneMutation {
public:
    void parameters(auto& declare) {
        declare(rate_, "rate", "The chance that a gene changes. With neither this nor count: 1 / length").between(0, 1);
        declare(count_, "count", "Instead of a rate: exactly this many different genes of each genome change")
            .at_least(1);
    }

    void start(Context context) {
        const Index length = context.space().length();
        if (rate_ && count_) throw BadInput("give either a rate or a count, but not both.");
        if (count_ > length)
            throw BadInput(
                text("count must be at most the genome's length, ", length, ", but is ", count_.value_or(0), "."));
        if (count_) taken_.resize(length);
        chance_ = rate_.value_or(static_cast<double>(count_.value_or(1)) / length);
    }

    std::string show(const std::string& format) const {
        return format == "json" ? text(R"({"rate":)", chance_, '}') : "";
    }

protected:
    template <class Change>
    void for_each_gene(Rows rows, Random& random, const Change& change) {
        const Index length = rows.space().length();
        if (count_) {
            for (Index row = 0; row < rows.size(); ++row) for_count(rows[row], *count_, random, change);
            return;
        }
        // One stream of skips runs through the whole batch, so the cost is that of the changes alone.
        random.for_each_hit(std::uint64_t{rows.size()} * length, chance_, [&](std::uint64_t hit) {
            change(rows[static_cast<Index>(hit / length)], static_cast<Index>(hit % length));
        });
    }

private:
    /// Floyd's way of drawing without replacement.
    template <class Change>
    void for_count(MutableGenome genome, Index count, Random& random, const Change& change) {
        picked_.clear();
        for (Index last = genome.size() - count; last < genome.size(); ++last) {
            const Index drawn = random.below(last + 1);
            taken_[picked_.emplace_back(taken_[drawn] ? last : drawn)] = true;
        }
        for (const Index gene : picked_) {
            taken_[gene] = false;
            change(genome, gene);
        }
    }

    std::optional<double> rate_;
    std::optional<Index> count_;
    double chance_ = 0;
    std::vector<bool> taken_;
    std::vector<Index> picked_;
};

struct BitFlip : GeneMutation {
    static constexpr About about{"bit-flip", "Flip some bits", spaces::bits};

    void mutate(Rows rows, Random& random) {
        for_each_gene(rows, random, [](MutableGenome genome, Index gene) { genome.flip(gene); });
    }
};

struct RandomReset : GeneMutation {
    static constexpr About about{"random-reset", "Give some genes another value, each as likely as the next",
                                 spaces::integers};

    void mutate(Rows rows, Random& random) {
        for_each_gene(rows, random, [&](MutableGenome genome, Index gene) {
            const Index cardinality = genome.shape().cardinality(gene);
            if (cardinality > 1) genome.set(gene, random.other_than(genome[gene], cardinality));
        });
    }
};

}  // namespace plasmid
