#pragma once

#include "climbed_population.hpp"
#include "common/json.hpp"

namespace plasmid {

/// Thierens and Bosman's gene-pool optimal mixing, with the settings that Dushatskiy and others found best.
class Gomea : public ClimbedPopulation {
public:
    static constexpr About about{"gomea",
                                 "Give each member each set of linked genes from a donor, and keep what does no harm",
                                 spaces::discrete};

    void parameters(auto& declare) {
        ClimbedPopulation::parameters(declare);
        declare(linkage_, "linkage", "What finds the sets").by_default("tree");
        declare(donor_search_, "donor_search", "Look for a donor that differs on the set, rather than skip the set");
        declare(forced_, "forced_improvement",
                "Mix a member that is stuck with the best, or else replace it by the best");
    }

    Phase step(Random& random) {
        if (begin(random)) return phase();
        idle_.resize(members_.size());
        linked_.learn(linkage_, members_, random);
        const Masks& masks = linked_.masks(context_.space());
        const Population donors(context_.space(), members_.size());
        for (Index row = 0; row < donors.size(); ++row) donors.copy(row, members_, row);
        const double patience = 1 + std::floor(portable::log(donors.size()) * std::numbers::log10e);
        Index best = best_row(members_);
        for (Index first = 0; first < donors.size(); first += mixer_.company()) {
            const Rows some = members_.slice(first, std::min(mixer_.company(), donors.size() - first));
            const std::span<const Index> order = linked_.smallest_first(1, random);
            // The best keeps no tie, so that it does not drift.
            mixer_.mix(some, masks, order, donors, donor_search_,
                       {.keeps_ties = some.size() > 1 || some[0] != members_[best]}, random);
            std::vector<Index> stuck;
            for (Index row = first; row < first + some.size(); ++row) {
                idle_[row] = better(members_.score(row), donors.score(row)) ? 0 : idle_[row] + 1;
                if (better(members_.score(row), members_.score(best))) best = row;
                if (forced_ && (!mixer_.kept(row - first) || idle_[row] > patience)) stuck.push_back(row);
            }
            for (const Index row : stuck) {
                if (row == best) continue;
                const Rows member = members_.slice(row, 1);
                if (!mixer_.mix(member, masks, order, members_.slice(best, 1), false,
                                {.keeps_ties = false, .ends_at_first = true}, random))
                    member.copy(0, members_, best);
                idle_[row] = 0;
                if (better(member.score(0), members_.score(best))) best = row;
            }
        }
        return phase();
    }

    std::string show(const std::string& format) const {
        return format == "json" && linked_.sets().size() > 0 ? text(R"({"sets":)", json_sets(linked_.sets()), '}') : "";
    }

    void state(auto& keep) { keep(members_, idle_, linked_); }

private:
    Linkage linkage_;
    bool donor_search_ = true;
    bool forced_ = true;

    LinkedSets linked_;
    std::vector<Index> idle_;  ///< Generations since each member last gained.
};

}  // namespace plasmid
