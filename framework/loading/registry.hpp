#pragma once

#include <plasmid/abi.h>

#include <deque>
#include <filesystem>
#include <optional>
#include <set>

#include "config/preset.hpp"

namespace plasmid {

/// The components and presets that a config may name.
class Registry {
public:
    /// A component or a preset.
    struct Entry {
        std::string kind;
        std::string name;
        std::string summary;
        std::filesystem::path file;
        const plasmid_component* component = nullptr;
        std::optional<Preset> preset{};
    };

    /// Loads the bundled plugins and the defaults from beside the program, and what PLASMID_PLUGIN_PATH lists.
    Registry();

    /// Loads a library or a folder of them, with the presets beside them. A file is loaded only once.
    void add(const std::filesystem::path& path);

    const std::deque<Entry>& entries() const { return entries_; }
    const Entry* find(std::string_view kind, std::string_view name) const;
    /// Sorted.
    Names names(std::string_view kind) const;
    Names kinds() const;

    /// A section of defaults.yaml.
    const Node& defaults(std::string_view section) const;
    /// The component that the defaults name for wrapping a recipe that lacks a parameter.
    const Entry* wrapper(std::string_view kind, std::string_view parameter) const;

private:
    void add_library(const std::filesystem::path& file);
    void add_entry(Entry entry);
    bool is_new(const std::filesystem::path& file);

    std::deque<Entry> entries_;
    std::set<std::filesystem::path> files_;
    Node defaults_;
};

/// Where the bundled plugins are, in a build and in an installed tree alike.
std::filesystem::path bundled_folder();

}  // namespace plasmid
