#pragma once

#include <map>
#include <optional>
#include <plasmid/spelling.hpp>
#include <string>
#include <vector>

#include "config/node.hpp"
#include "loading/registry.hpp"

namespace plasmid {

struct Option {
    const char* name;
    const char* value;  ///< What the help calls its value, or null for a switch.
    const char* help;
    bool repeats = false;
};

/// What followed a command's name.
struct Arguments {
    Names words;
    std::map<std::string, Names> options;

    bool has(const std::string& option) const { return options.contains(option); }
    Names all(const std::string& option) const { return has(option) ? options.at(option) : Names{}; }
    std::optional<std::string> one(const std::string& option) const {
        return has(option) ? std::optional(options.at(option).front()) : std::nullopt;
    }

    /// The installed components, with those of `--plugin`.
    Registry registry() const;
    /// The config that the first word names, with `--set`, `--seed` and `--plugin` applied. Its plugins are loaded.
    Node config(Registry& registry) const;
    /// The same for a config that has been read.
    Node applied_to(Node root, Registry& registry) const;
    /// `--threads`, or else every core.
    unsigned threads() const;
};

/// Throws BadInput for an option that is unknown, abbreviated, repeated or lacks its value.
Arguments parse_arguments(const Names& words, const std::vector<Option>& options);

}  // namespace plasmid
