#pragma once

#include <plasmid/reader.hpp>

#include "config/checker.hpp"
#include "study/cell.hpp"

namespace plasmid {

/// The keys of an experiment that have a plain type.
struct PlainKeys {
    Index seeds = 10;
    std::uint64_t seed = 1;
    File targets;
    std::vector<double> reference;

    void parameters(auto& declare) {
        declare(seeds, "seeds", "").between(1, max_runs);
        declare(seed, "seed", "").at_most(1e15);
        declare(targets, "targets", "").optional();
        declare(reference, "reference", "");
    }

    /// Takes these keys out of a mapping.
    static PlainKeys from(const Registry& registry, Node& map, const Names& keys) {
        Node taken = Node::map(map.place);
        for (const std::string& key : keys) {
            if (const Node* given = map.find(key)) taken.set(key, *given);
            map.erase(key);
        }
        PlainKeys plain;
        Declaration declare;
        declare(plain, "the experiment", "");
        const Value::Pointer value = check_value(registry, nullptr, *declare.abi().fields[0], taken);
        std::vector<plasmid_instance*> no_parts;
        Reader({}, *value, no_parts).read(plain, *value);
        return plain;
    }
};

}  // namespace plasmid
