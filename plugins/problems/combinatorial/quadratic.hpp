#pragma once

#include <numeric>
#include <plasmid/plasmid.hpp>
#include <unordered_set>

#include "common/instance_file.hpp"

namespace plasmid {

/// What MaxCut and QUBO share: the file, and a sum of weights that each depend on two bits.
/// Rule::counts(a, b) says whether a pair's weight counts.
template <class Rule>
class Quadratic {
public:
    double evaluate(Bits genome) const {
        // Separate sums, so that each addition need not wait for the last.
        std::array<double, 4> sums{};
        for (std::size_t first = 0; first < pairs_.size(); first += sums.size()) {
            for (std::size_t i = 0; i < sums.size(); ++i) {
                const Pair& pair = pairs_[first + i];
                sums[i] += weight_of(pair, genome[pair.a], genome[pair.b]);
            }
        }
        return (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }

    Sets structure() const {
        Sets sets;
        for (const Pair& pair : pairs_) {
            if (pair.weight != 0)
                sets.add(std::span<const Index>(std::array{pair.a, pair.b}).first(pair.a == pair.b ? 1 : 2));
        }
        return sets;
    }

    /// Keeps what each flip would change.
    class Flips {
    public:
        explicit Flips(const Quadratic& problem) : problem_(problem), ends_(problem.length_ + 1) {
            for (const Pair& pair : problem.pairs_) {
                for (const Index bit : {pair.a, pair.b}) ends_[bit + 1] += pair.a == pair.b ? 0 : 1;
            }
            links_.resize(std::accumulate(ends_.begin(), ends_.end(), std::size_t{0}));
            // Each is a start for now, and becomes the end as its links are placed.
            std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), std::size_t{0});
            for (const Pair& pair : problem.pairs_) {
                if (pair.a == pair.b) continue;
                const double interaction = weight_of(pair, true, true) - 2 * weight_of(pair, true, false);
                links_[ends_[pair.a + 1]++] = {pair.b, interaction};
                links_[ends_[pair.b + 1]++] = {pair.a, interaction};
            }
        }

        void load(Bits genome) {
            value_ = problem_.evaluate(genome);
            changes_.assign(problem_.length_, 0);
            for (const Pair& pair : problem_.pairs_) {
                const bool a = genome[pair.a];
                const bool b = genome[pair.b];
                const double now = weight_of(pair, a, b);
                changes_[pair.a] += weight_of(pair, !a, pair.a == pair.b ? !b : b) - now;
                if (pair.a != pair.b) changes_[pair.b] += weight_of(pair, a, !b) - now;
            }
        }

        double score(Bits /*genome*/, Move flip) const { return value_ + changes_[flip.first]; }

        double commit(Bits genome, Move flip) {
            value_ += changes_[flip.first];
            changes_[flip.first] = -changes_[flip.first];
            const bool own = genome[flip.first];
            for (const Link& link : std::span(links_.data() + ends_[flip.first], links_.data() + ends_[flip.first + 1]))
                changes_[link.other] += link.interaction * (1 - 2 * (own != genome[link.other]));
            return value_;
        }

    private:
        struct Link {
            Index other;
            double interaction;  ///< The coefficient of the product of the two bits.
        };

        const Quadratic& problem_;
        std::vector<std::size_t> ends_;  ///< Of each bit's links, after a 0.
        std::vector<Link> links_;
        std::vector<double> changes_;
        double value_ = 0;
    };

    Flips cursor() const { return Flips(*this); }

protected:
    struct Pair {
        Index a, b;
        double weight;
    };

    /// `n m`, then m lines `i j w`, counted from 1. inspect(pair, reader) may change or refuse each.
    template <class Inspect>
    Task read(Goal goal, const char* variables, const char* entries, const Inspect& inspect) {
        TextReader reader = open_lines(file_);
        length_ = reader.index(text("the number of ", variables), 1, max_variables);
        const Index count = reader.index(text("the number of ", entries), 0, max_entries);
        // Copies of Gset have a stray word here. A number would mean that the header is missing.
        if (!parse_real(reader.peek())) reader.rest();
        for (Index entry = 0; entry < count; ++entry) {
            next_entry(reader, entry, count, entries);
            pairs_.push_back({reader.index("the first index", 1, length_) - 1,
                              reader.index("the second index", 1, length_) - 1, read_weight(reader, "the weight")});
            inspect(pairs_.back(), reader);
        }
        reader.expect_end(text("the ", count, ' ', entries, " that it announces"));
        pairs_.resize((pairs_.size() + 3) / 4 * 4);
        return {Space::bits(length_), goal, std::nullopt, text(length_, ' ', variables, ", ", count, ' ', entries)};
    }

    File file_;

private:
    static double weight_of(const Pair& pair, bool a, bool b) {
        // A mask, since a compiler may turn a choice or a product into a branch that cannot be predicted.
        return std::bit_cast<double>(std::bit_cast<Word>(pair.weight) & (Word{0} - Rule::counts(a, b)));
    }

    Index length_ = 0;
    std::vector<Pair> pairs_;  ///< Padded with weights of zero to a multiple of four.
};

struct MaxCut : Quadratic<MaxCut> {
    static constexpr About about{.name = "maxcut",
                                 .summary = "Maximise the weight of the edges between the vertices at 0 and those at 1",
                                 .thread_safe = true};

    void parameters(auto& declare) {
        declare(file_, "file", "`n m`, then m lines `i j weight`; vertices count from 1");
    }
    static Word counts(Word a, Word b) { return a ^ b; }

    Task define() {
        return read(Goal::maximize, "vertices", "edges", [](const Pair& /*edge*/, const TextReader& /*reader*/) {});
    }
};

struct Qubo : Quadratic<Qubo> {
    static constexpr About about{
        .name = "qubo", .summary = "Minimise x'Qx over bits, for a symmetric Q", .thread_safe = true};

    void parameters(auto& declare) {
        declare(file_, "file", "`n m`, then m lines `i j q` for one triangle of Q; indices count from 1");
    }
    static Word counts(Word a, Word b) { return a & b; }

    Task define() {
        std::unordered_set<std::uint64_t> listed;
        return read(Goal::minimize, "variables", "entries", [&](Pair& entry, const TextReader& reader) {
            if (entry.a == entry.b) return;
            if (listed.contains(std::uint64_t{entry.b} * max_variables + entry.a)) {
                reader.fail(text("the file also lists ", entry.b + 1, ' ', entry.a + 1,
                                 ". List only one triangle: each entry off the diagonal counts twice."));
            }
            listed.insert(std::uint64_t{entry.a} * max_variables + entry.b);
            entry.weight *= 2;
        });
    }
};

}  // namespace plasmid
