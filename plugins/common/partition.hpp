#pragma once

#include <plasmid/kinds/linkage.hpp>

#include "common/json.hpp"
#include "common/masks.hpp"
#include "common/ordering.hpp"

namespace plasmid {

/// Makes a partition of any sets. One that shares no gene with another is a group as it is. The rest take the genes
/// that are still free, from the largest to the smallest, but not those with more settings than there are parents.
/// Any other gene is a group of its own.
inline Sets partition_of(const Sets& sets, Parents parents, Random& random) {
    const SpaceView space = parents.space();
    const Sets holders = sets.inverse(space.length());
    std::vector<Index> order;
    for (Index set = 0; set < sets.size(); ++set) {
        bool alone = true;
        double settings = 1;
        for (const Index gene : sets[set]) {
            alone = alone && holders[gene].size() == 1;
            settings *= space.is(spaces::reals) ? 2 : space.cardinality(gene);
        }
        if (alone || settings <= parents.size()) order.push_back(set);
    }
    random.shuffle(order);
    std::ranges::stable_sort(order, std::greater{}, [&](Index set) { return sets[set].size(); });

    Sets groups;
    std::vector<std::uint8_t> taken(space.length());
    std::vector<Index> free;
    for (const Index set : order) {
        free.clear();
        for (const Index gene : sets[set]) {
            if (std::exchange(taken[gene], 1) == 0) free.push_back(gene);
        }
        if (!free.empty()) groups.add(free);
    }
    for (Index gene = 0; gene < space.length(); ++gene) {
        if (taken[gene] == 0) groups.add({gene});
    }
    return groups;
}

/// What the components share that treat each group of a partition as one unit.
class LearnsGroups {
public:
    void learn(Parents parents, Random& random) {
        groups_ = partition_of(linkage_.group(parents, random), parents, random);
        masks_ = Masks(parents.space(), groups_);
    }

    std::string show(const std::string& format) const {
        if (format != "json" || groups_.size() == 0) return "";
        const std::string learned = linkage_.show(format);
        return text(R"({"groups":)", json_sets(groups_), learned.empty() ? "" : R"(,"linkage":)", learned, '}');
    }

protected:
    Linkage linkage_;
    Masks masks_;

private:
    Sets groups_;
};

}  // namespace plasmid
