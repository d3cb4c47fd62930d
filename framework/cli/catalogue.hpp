#pragma once

#include "loading/registry.hpp"

namespace plasmid {

/// What a user needs to know of one parameter.
struct ParameterFacts {
    std::string name;
    std::string help;
    const plasmid_parameter* declaration;  ///< Null if a preset hands it to nothing that is installed.
    std::string fallback;                  ///< As YAML; empty if it has none.
    bool required;
};

/// What a user needs to know of a component or a preset.
struct Facts {
    const Registry::Entry& entry;
    Names spaces;  ///< That it works on with its defaults.
    std::vector<ParameterFacts> parameters;
    /// For a preset, the components that its body may be, whose parameters the user may set too.
    std::vector<const Registry::Entry*> roots;
};

Facts facts_of(const Registry& registry, const Registry::Entry& entry);

/// The fields of a record, with those of nested records as "outer.inner".
std::vector<ParameterFacts> flattened(const std::vector<ParameterFacts>& parameters);
std::vector<ParameterFacts> facts_of(const plasmid_parameter* const* fields);

}  // namespace plasmid
