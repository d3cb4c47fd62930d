#pragma once

#include <plasmid/abi.h>

#include <optional>
#include <plasmid/spelling.hpp>

#include "config/node.hpp"

namespace plasmid {

/// A named recipe with parameters of its own, from a file NAME.preset.yaml.
struct Preset {
    struct Parameter {
        std::string name;
        std::string help;
        std::optional<Node> fallback;
    };

    static constexpr std::string_view file_suffix = ".preset.yaml";

    explicit Preset(const std::filesystem::path& file);

    Names parameter_names() const;

    /// The body with the user's parameters put in and the user's other keys merged over it. Empty if the body has no
    /// branch for the space.
    std::optional<Node> expand(Node user, const plasmid_space* space) const;

    std::string name;
    std::string kind = "algorithm";
    std::string summary;
    std::vector<Parameter> parameters;
    Node body;
};

/// The word for a type of space in YAML: bits, integers, permutation or reals.
std::string space_name(std::uint32_t type);

/// Replaces each `$space` and `$objectives` mapping by its branch. False if one has no branch that applies.
bool take_branches(Node& node, const plasmid_space* space);

}  // namespace plasmid
