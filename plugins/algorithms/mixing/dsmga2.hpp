#pragma once

#include <unordered_set>

#include "climbed_population.hpp"
#include "common/counting/pair_matrix.hpp"

namespace plasmid {

/// Hsu and Yu's DSMGA-II, with Chen and others' two-edge model.
class Dsmga2 : public ClimbedPopulation {
public:
    static constexpr About about{
        "dsmga2", "Flip ever longer runs of linked bits, and pass each pattern that succeeds to all members",
        spaces::bits};

    void parameters(auto& declare) {
        ClimbedPopulation::parameters(declare);
        declare(selection_, "selection", "Chooses the members that the links are learned from")
            .by_default("{type: tournament, even: true}");
    }

    void start(Context context) {
        PairMatrix::check(context, 2);
        ClimbedPopulation::start(context);
        trials_ = Population(context.space(), context.batch());
    }

    Phase step(Random& random) {
        if (begin(random)) return phase();
        std::vector<Index> order(members_.size());
        selection_.select(members_, order, random);
        const Sample sample(context_, Parents(members_, order));
        const Edges edges{half_of_information(sample, true), half_of_information(sample, false)};
        present_.clear();
        for (Index row = 0; row < members_.size(); ++row) present_.insert(hash_of(members_[row]));
        const double before = total_value();
        set_to_range(order, members_.size());
        for (Index pass = 0; pass < std::max(Index{1}, context_.space().length() / 50); ++pass) {
            random.shuffle(order);
            for (const Index row : order) mix_restricted(row, edges, random);
        }
        // No member may become a copy of another, so the last ones can trade ties without end.
        idle_ = total_value() == before ? idle_ + 1 : 0;
        const Phase now = phase();
        return idle_ < 5 ? now : Phase::converged;
    }

    void state(auto& keep) { keep(members_, idle_); }

private:
    struct Edges {
        PairMatrix same, different;
    };

    double total_value() const {
        double sum = 0;
        for (Index row = 0; row < members_.size(); ++row)
            sum += failed(members_.score(row)) ? 0 : members_.score(row).value - members_.violation(row);
        return sum;
    }

    /// The terms of the mutual information for 00 and 11, or those for 01 and 10.
    PairMatrix half_of_information(const Sample& sample, bool same) const {
        std::vector<double> logs(sample.rows() + 1);
        for (Index count = 1; count < logs.size(); ++count) logs[count] = portable::log(count);
        return {context_, sample, [&](Index a, Index b, const auto& joint) {
                    double sum = 0;
                    for (const Index u : {0U, 1U}) {
                        const Index v = same ? u : 1 - u;
                        sum += joint[2 * u + v] * (logs[joint[2 * u + v]] + logs.back() - logs[sample.total(a, u)] -
                                                   logs[sample.total(b, v)]);
                    }
                    return sum;
                }};
    }

    /// From one gene, adds the most strongly linked for as long as some member has the complement of them all.
    template <class Link>
    std::vector<Index> grow_mask(Genome receiver, Index gene, std::size_t most, const Link& link) {
        std::vector<Index> mask;
        set_to_range(suppliers_, members_.size());
        strengths_.assign(receiver.size(), 0);
        while (mask.size() < most) {
            std::erase_if(suppliers_, [&](Index row) { return members_[row].bits()[gene] == receiver.bits()[gene]; });
            if (suppliers_.empty()) break;
            mask.push_back(gene);
            strengths_[gene] = -std::numeric_limits<float>::infinity();
            for (Index other = 0; other < strengths_.size(); ++other) strengths_[other] += link(gene, other);
            gene = kernels::find_largest(strengths_, gene);
        }
        return mask;
    }

    void mix_restricted(Index row, const Edges& edges, Random& random) {
        context_.poll();
        const Rows member = members_.slice(row, 1);
        const Bits bits = member[0];
        const Index start = random.below(bits.size());
        const std::size_t most = grow_mask(member[0], start, bits.size() / 2 + 1, [&](Index a, Index b) {
                                     return edges.same[a][b] + edges.different[a][b];
                                 }).size();
        std::vector<Index> mask = grow_mask(member[0], start, most, [&](Index a, Index b) {
            return (bits[a] == bits[b] ? edges.same : edges.different)[a][b];
        });

        const std::uint64_t before = hash_of(member[0]);
        bool known = false;
        mixer_.mix(member, static_cast<Index>(mask.size()), {.ends_at_first = true},
                   [&](MutableGenome trial, Index /*row*/, Index i) {
                       if (known) return false;
                       for (const Index gene : std::span(mask).first(i + 1)) trial.flip(gene);
                       known = present_.contains(hash_of(trial));
                       if (known) trial.copy(member[0]);
                       return !known;
                   });
        const std::optional<Index> last = mixer_.kept(0);
        if (!last) return;
        note_change(before, row);
        Sets pattern;
        pattern.add(std::span(mask).first(*last + 1));
        mix_back(row, Masks(context_.space(), pattern), random);
    }

    /// Ties count only until the pattern has improved a member.
    void mix_back(Index donor, const Masks& pattern, Random& random) {
        std::vector<Index> order;
        set_to_range(order, members_.size());
        random.shuffle(order);
        bool keeps_ties = true;
        for (auto next = order.begin(); next != order.end();) {
            receivers_.clear();
            for (; next != order.end() && receivers_.size() < trials_.size(); ++next) {
                if (!pattern.differ(0, members_[*next], members_[donor])) continue;
                const MutableGenome trial = trials_[static_cast<Index>(receivers_.size())];
                trial.copy(members_[*next]);
                pattern.copy(0, trial, members_[donor]);
                if (!present_.contains(hash_of(trial))) receivers_.push_back(*next);
            }
            context_.evaluate(trials_.slice(0, static_cast<Index>(receivers_.size())));
            for (Index i = 0; i < receivers_.size(); ++i) {
                const Index row = receivers_[i];
                const bool gains = better(trials_.score(i), members_.score(row));
                if (!gains && (!keeps_ties || better(members_.score(row), trials_.score(i)))) continue;
                keeps_ties = keeps_ties && !gains;
                const std::uint64_t before = hash_of(members_[row]);
                members_.copy(row, trials_, i);
                note_change(before, row);
            }
        }
    }

    void note_change(std::uint64_t before, Index row) {
        present_.erase(present_.find(before));
        present_.insert(hash_of(members_[row]));
    }

    Selection selection_;

    std::unordered_multiset<std::uint64_t> present_;
    std::uint64_t idle_ = 0;  ///< Generations without a gain.
    Population trials_;
    std::vector<Index> suppliers_, receivers_;
    std::vector<float> strengths_;
};

}  // namespace plasmid
