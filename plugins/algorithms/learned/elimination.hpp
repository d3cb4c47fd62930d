#pragma once

#include <ranges>
#include <set>

#include "common/additive_function.hpp"
#include "common/ordering.hpp"

namespace plasmid {

/// The exact maxima of a sum of tables, by eliminating one bit after another, always one with the fewest neighbours.
class Elimination {
public:
    /// None if a table would grow too large.
    static std::optional<Elimination> of(const AdditiveFunction& function, double tolerance) {
        Elimination solved;
        solved.tolerance_ = tolerance;
        if (!solved.plan(function)) return std::nullopt;
        solved.solve(function);
        return solved;
    }

    /// A maximum, with ties drawn at random.
    void draw(MutableGenome genome, Random& random) const {
        for (const Step& step : std::views::reverse(steps_)) {
            std::size_t index = 0;
            for (const Index gene : step.others) index = 2 * index + genome[gene];
            const double lead = step.table[2 * index + 1] - step.table[2 * index];
            genome.set(step.gene, std::abs(lead) <= tolerance_ ? random.below(2) : static_cast<Index>(lead > 0));
        }
    }

private:
    struct Step {
        Index gene;
        std::vector<Index> others;  ///< Its neighbours when it goes.
        /// Over the others and then the gene: its own terms, and the best of all that went before and touched it.
        std::vector<double> table{};
    };

    bool plan(const AdditiveFunction& function) {
        constexpr std::size_t most_neighbours = 15;
        constexpr std::size_t most_entries = std::size_t{1} << 23U;
        std::vector<std::vector<Index>> neighbours(function.length);
        const auto connect = [&](Index gene, std::span<const Index> others, Index gone) {
            neighbours[gene].insert(neighbours[gene].end(), others.begin(), others.end());
            sort_distinct(neighbours[gene]);
            std::erase_if(neighbours[gene], [&](Index other) { return other == gene || other == gone; });
        };
        for (Index term = 0; term < function.terms.size(); ++term) {
            for (const Index gene : function.terms[term]) connect(gene, function.terms[term], gene);
        }
        std::set<std::pair<std::size_t, Index>> waiting;
        for (Index gene = 0; gene < function.length; ++gene) waiting.emplace(neighbours[gene].size(), gene);
        places_.resize(function.length);
        for (std::size_t entries = 0; !waiting.empty();) {
            const Index gene = waiting.extract(waiting.begin()).value().second;
            if (neighbours[gene].size() > most_neighbours) return false;
            entries += std::size_t{2} << neighbours[gene].size();
            if (entries > most_entries) return false;
            places_[gene] = static_cast<Index>(steps_.size());
            steps_.push_back({gene, std::move(neighbours[gene])});
            for (const Index other : steps_.back().others) {
                waiting.erase({neighbours[other].size(), other});
                connect(other, steps_.back().others, gene);
                waiting.emplace(neighbours[other].size(), other);
            }
        }
        return true;
    }

    void solve(const AdditiveFunction& function) {
        for (Step& step : steps_) step.table.resize(std::size_t{2} << step.others.size());
        for (Index term = 0; term < function.terms.size(); ++term)
            add(function.terms[term], &function.entries[function.table_starts[term]]);
        std::vector<double> best;
        for (const Step& step : steps_) {
            best.resize(step.table.size() / 2);
            for (std::size_t index = 0; index < best.size(); ++index)
                best[index] = std::max(step.table[2 * index], step.table[2 * index + 1]);
            add(step.others, best.data());
        }
    }

    /// Adds a table to the step of the first of its bits to go.
    void add(std::span<const Index> genes, const double* table) {
        if (genes.empty()) return;
        Step& step = steps_[places_[std::ranges::min(genes, {}, [&](Index gene) { return places_[gene]; })]];
        indices_ = {0};
        for (std::size_t i = step.others.size() + 1; i-- > 0;) {
            const auto found = std::ranges::find(genes, i == step.others.size() ? step.gene : step.others[i]);
            const Index bit = found == genes.end() ? 0 : 1U << static_cast<Index>(genes.end() - found - 1);
            for (std::size_t index = 0, count = indices_.size(); index < count; ++index)
                indices_.push_back(indices_[index] | bit);
        }
        for (std::size_t index = 0; index < indices_.size(); ++index) step.table[index] += table[indices_[index]];
    }

    double tolerance_ = 0;
    std::vector<Step> steps_;
    std::vector<Index> places_, indices_;
};

}  // namespace plasmid
