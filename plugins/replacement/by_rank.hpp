#pragma once

#include <plasmid/plasmid.hpp>

#include "common/ordering.hpp"

/// The replacements that look only at keys.
namespace plasmid {

/// Puts offspring in the places that are open. If there are too many offspring the best get in, and if there are too
/// few, the places are drawn at random.
class Newcomers {
public:
    void admit(PopulationView pool, std::span<Index> survivors, std::vector<Index>& open, Random& random) {
        const auto members = static_cast<Index>(survivors.size());
        offspring_.by_key(pool, members, pool.size(), static_cast<Index>(open.size()));
        const auto count = static_cast<Index>(offspring_.best.size());
        for (Index i = 0; i < count; ++i) {
            if (count < open.size()) std::swap(open[i], open[i + random.below(open.size() - i)]);
            survivors[open[i]] = offspring_.best[i];
        }
    }

private:
    Split offspring_;
};

struct GenerationalReplacement {
    static constexpr About about{"generational", "The offspring replace the members, whatever their scores"};

    std::vector<Index> open;
    Newcomers newcomers;

    void replace(PopulationView pool, std::span<Index> survivors, Random& random) {
        open.assign(survivors.begin(), survivors.end());
        newcomers.admit(pool, survivors, open, random);
    }
};

struct OneToOne {
    static constexpr About about{"one-to-one", "The nth offspring replaces the nth member, if it is no worse"};

    static void replace(PopulationView pool, std::span<Index> survivors, Random& random) {
        const auto places = static_cast<Index>(survivors.size());
        const Index offspring = pool.size() - places;
        // With too few offspring, the same members would be challenged each time.
        const Index first = offspring < places ? random.below(places) : 0;
        for (Index i = 0; i < offspring; ++i) {
            Index& holder = survivors[(first + i) % places];
            holder = pool.better_of(places + i, holder);
        }
    }
};

struct Elitist {
    static constexpr About about{"elitist", "The offspring replace all but the best members"};

    Index elites = 1;
    Split members;
    Newcomers newcomers;

    void parameters(auto& declare) {
        declare(elites, "elites", "Members that stay; one place is always left open").at_least(1);
    }

    void replace(PopulationView pool, std::span<Index> survivors, Random& random) {
        const auto places = static_cast<Index>(survivors.size());
        members.by_key(pool, 0, places, std::min(elites, places - 1));
        newcomers.admit(pool, survivors, members.rest, random);
    }
};

struct ReplaceWorst {
    static constexpr About about{"worst", "The offspring replace the worst members"};

    bool only_if_better = true;
    Split split;
    Newcomers newcomers;
    std::vector<double> newest_first;

    void parameters(auto& declare) {
        declare(only_if_better, "only_if_better",
                "Keep the best of members and offspring together, and an offspring on a tie. Otherwise every offspring "
                "gets in");
    }

    void replace(PopulationView pool, std::span<Index> survivors, Random& random) {
        const auto places = static_cast<Index>(survivors.size());
        split.by_key(pool, 0, places,
                     places - (only_if_better ? deserving(pool, places) : std::min(places, pool.size() - places)));
        newcomers.admit(pool, survivors, split.rest, random);
    }

    /// How many offspring are among the best `places` of the pool.
    Index deserving(PopulationView pool, Index places) {
        plasmid_population reversed = *pool.abi();
        newest_first.assign(std::reverse_iterator(reversed.keys + pool.size()), std::reverse_iterator(reversed.keys));
        reversed.keys = newest_first.data();
        split.by_key(PopulationView(reversed), 0, pool.size(), places);
        return static_cast<Index>(std::ranges::lower_bound(split.best, pool.size() - places) - split.best.begin());
    }
};

}  // namespace plasmid
