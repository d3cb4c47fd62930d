#pragma once

#include "common/ordering.hpp"
#include "suspects.hpp"

namespace plasmid {

/// Recovers a sum of small terms from its scores. The residual of a set of flips is its score less the model's. A set
/// with a residual holds an unknown term, and bisection finds it. Each member function may throw Unlearnable.
class Learner {
public:
    static constexpr Index highest_order = 16;

    Learner() = default;
    Learner(Context context, Index max_order)
        : probes(context), terms(context.space().length()), context_(context), max_order_(max_order) {}

    Probes probes;
    Terms terms;

    bool explained(Flips flips) {
        const double value = probes(flips).value;
        return std::abs(value - terms.value(flips)) <= probes.tolerance();
    }

    /// Makes the model exact on a small set and on all of its subsets.
    void settle(Flips set) {
        if (set.size() > max_order_) refuse_large(set);
        want_subsets(set);
        probes.flush();
        std::vector<Index> subset(set.begin(), set.end());
        settle_from_below(subset);
    }

    /// Finds terms until `given` with all of the candidates has no residual.
    void explain(std::vector<Index> given, Flips candidates) {
        if (given.size() > max_order_ + 2) refuse_large(given);
        Search search{given.size(), std::move(given)};
        search.genes.insert(search.genes.end(), candidates.begin(), candidates.end());
        if (context_.batch() > 1 && !explained(search.genes)) {
            // One call asks for all that the first round would ask for in two or three.
            if (search.given > 1 && Word{1} << search.given <= context_.batch())
                want_subsets(search.prefix(search.given));
            probes.want(search.prefix(search.given));
            if (!candidates.empty()) cuts(search, search.given, search.genes.size());
        }
        explain(search, search.given, search.genes.size());
    }

    /// The share of some random pairs that interact, and of the triples among them if that is most. It costs about 40
    /// evaluations.
    std::pair<double, double> density(Flips genes) {
        std::array<double, 4> tried{};
        std::array<double, 4> found{};
        for (Index size = 2; size == 2 || (size == 3 && found[2] > tried[2] / 2); ++size) {
            const std::size_t count = std::min<std::size_t>(genes.size(), size == 2 ? 7 : 5);
            std::vector<std::vector<Index>> sets;
            for (Word bits = 0; bits < Word{1} << count; ++bits) {
                if (std::cmp_not_equal(std::popcount(bits), size)) continue;
                std::vector<Index>& set = sets.emplace_back();
                Bits(&bits, word_bits).for_each_one([&](Index i) { set.push_back(genes[i]); });
                probes.want(set);
            }
            for (const std::vector<Index>& set : sets) {
                const Index before = terms.size();
                settle(set);
                ++tried[size];
                found[size] += terms.size() > before && terms[terms.size() - 1].size() == size ? 1 : 0;
            }
        }
        return {found[2] / std::max(tried[2], 1.0), found[3] / std::max(tried[3], 1.0)};
    }

    void state(auto& keep) { keep(probes, terms, suspects_, cliques_, completed_); }

private:
    /// The given bits, and then the candidates. Each probe is a prefix of them.
    struct Search {
        std::size_t given;
        std::vector<Index> genes;
        Suspects::Classes classes{};
        Index classified_at = 0;  ///< The number of terms then.

        Flips prefix(std::size_t size) const { return std::span(genes).first(size); }
    };

    struct Rate {
        double hits = 2, tries = 2;
    };

    /// To fill a batch.
    void want_subsets(Flips set) {
        std::vector<Index> subset;
        for (Index bits = 0; context_.batch() > 1 && bits < 1U << set.size(); ++bits) {
            subset.clear();
            for (Index i = 0; i < set.size(); ++i) {
                if ((bits >> i & 1U) != 0) subset.push_back(set[i]);
            }
            probes.want(subset);
        }
    }

    void settle_from_below(std::vector<Index>& set) {
        if (probes(set).settled != 0) return;
        for (std::size_t i = 0; i < set.size(); ++i) {
            std::swap(set[i], set.back());
            const Index left_out = set.back();
            set.pop_back();
            settle_from_below(set);
            set.push_back(left_out);
            std::swap(set[i], set.back());
        }
        if (!explained(set) || set.empty()) {
            if (set.size() > 6) refuse_hierarchy(set);
            terms.add(set, probes(set).value - terms.value(set));
        }
        probes(set).settled = 1;
    }

    /// Where a few large terms stand over many small ones, still larger ones tend to follow, and each costs twice as
    /// much for each bit more.
    void refuse_hierarchy(Flips set) const {
        std::size_t linked = 0;
        std::size_t small = 0;
        for (Index gene = 0; gene < context_.space().length(); ++gene) {
            const std::size_t links = terms.neighbours(gene).size();
            linked += links > 0 ? 1 : 0;
            small += links > 0 && 2 * links < set.size() ? 1 : 0;
        }
        if (2 * small > linked) throw Unlearnable{"its terms nest in ever larger ones", true};
    }

    [[noreturn]] void refuse_large(Flips set) const {
        refuse_hierarchy(set);
        throw Unlearnable{"too many genes act together"};
    }

    /// Explains the prefix up to `high`, and takes that up to `low` as explained. The order changes only between the
    /// two, so earlier probes stay prefixes, and cost nothing when they are asked again.
    void explain(Search& search, std::size_t low, std::size_t high) {
        while (!explained(search.prefix(high))) {
            if (high == search.given || (low == search.given && !explained(search.prefix(low)))) {
                take_term(search.prefix(search.given));
            } else if (low > search.given && !explained(search.prefix(low))) {
                low = search.given;  // Terms that cancelled had hidden one.
            } else if (high == low + 1) {
                classify(search);
                suspects_.count(search.given, search.classes, std::span(search.genes).subspan(search.given),
                                search.genes[low]);
                std::vector<Index> given(search.genes.begin(),
                                         search.genes.begin() + static_cast<std::ptrdiff_t>(search.given));
                given.push_back(search.genes[low]);
                explain(std::move(given), search.prefix(low).subspan(search.given));
            } else {
                for (const std::size_t cut : cuts(search, low, high)) explain(search, std::exchange(low, cut), cut);
            }
        }
    }

    void classify(Search& search) const {
        if (!search.classes.empty() && search.classified_at == terms.size()) return;
        search.classes = Suspects::classify(terms, search.prefix(search.given), context_.space().length());
        search.classified_at = terms.size();
    }

    /// Puts the likeliest candidates first, and cuts them into equally likely parts: two, or more for a batch.
    std::vector<std::size_t> cuts(Search& search, std::size_t low, std::size_t high) {
        classify(search);
        std::array<double, Suspects::classes> weights{};
        for (std::uint8_t type = 0; type < Suspects::classes; ++type)
            weights[type] = suspects_.weight(search.given, type);
        const auto weight = [&](Index gene) { return weights[search.classes[gene]]; };
        const std::span range = std::span(search.genes).subspan(low, high - low);
        if (!std::ranges::is_sorted(range, std::greater{}, weight))
            std::ranges::stable_sort(range, std::greater{}, weight);
        double total = 0;
        for (const Index gene : range) total += weight(gene);

        std::vector<std::size_t> found;
        const double part = total / (context_.batch() + 1);
        double sum = 0;
        for (std::size_t i = 1; i < range.size() && found.size() < context_.batch(); ++i) {
            sum += weight(range[i - 1]);
            if (sum + weight(range[i]) / 2 < part * static_cast<double>(found.size() + 1) && i + 1 < range.size())
                continue;
            probes.want(search.prefix(found.emplace_back(low + i)));
        }
        probes.flush();
        return found;
    }

    /// Settles a smallest part of a set with a residual, which may hold idle bits since terms can cancel.
    void take_term(Flips found) {
        std::vector<Index> set(found.begin(), found.end());
        if (set.size() <= 4) want_subsets(set);
        probes.flush();
        for (std::size_t i = 0; i < set.size();) {
            std::vector<Index> fewer = set;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i++));
            if (explained(fewer)) continue;
            set = std::move(fewer);
            i = 0;
        }
        const Index before = terms.size();
        settle(set);
        if (terms.size() == before) throw Unlearnable{"its scores are not exact enough"};
        complete_cliques();
    }

    /// Tries each new term with each bit that is linked to all of it, for as long as such tries pay at that size.
    void complete_cliques() {
        for (; completed_ < terms.size(); ++completed_) {
            const std::vector<Index> term(terms[completed_].begin(), terms[completed_].end());
            if (term.size() < 2 || term.size() >= max_order_) continue;
            Rate& rate = cliques_[term.size()];
            std::vector<std::vector<Index>> cliques;
            for (const Index gene : terms.neighbours(term[0])) {
                const auto linked = [&](Index member) {
                    return std::ranges::count(terms.neighbours(member), gene) > 0;
                };
                if (rate.hits * 4 < rate.tries || !std::ranges::all_of(term, linked)) continue;
                cliques.emplace_back(term).push_back(gene);
                if (probes.has(cliques.back())) cliques.pop_back();
            }
            for (const std::vector<Index>& clique : cliques) probes.want(clique);
            for (const std::vector<Index>& clique : cliques) {
                ++rate.tries;
                if (explained(clique)) continue;
                ++rate.hits;
                settle(clique);
            }
        }
    }

    Context context_;
    Index max_order_ = 0;
    Suspects suspects_;
    std::array<Rate, highest_order> cliques_{};
    Index completed_ = 0;  ///< The terms whose cliques have been tried.
};

}  // namespace plasmid
