#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <plasmid/spelling.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace plasmid {

/// Where something was written.
struct Place {
    std::string text;  ///< As "trap.yaml:5:33".
    /// For what came from a preset or a default: where that is. `text` is then where the user asked for it.
    std::string origin{};
    std::shared_ptr<const std::filesystem::path> folder{};  ///< What file names are relative to.

    [[noreturn]] void refuse(const std::string& cause) const;
};

/// YAML as it was written, before anything is known of its meaning.
struct Node {
    enum class Type : std::uint8_t { empty, scalar, list, map };

    Type type = Type::empty;
    Place place{};
    std::string text{};
    bool quoted = false;
    std::vector<Node> items{};
    std::string key{};  ///< Within a map.
    Place key_place{};

    static Node scalar(std::string text, Place place) { return {Type::scalar, std::move(place), std::move(text)}; }
    static Node map(Place place) { return {Type::map, std::move(place)}; }

    bool is(Type other) const { return type == other; }
    /// Whether it is this word, without quotes.
    bool is_word(std::string_view word) const { return is(Type::scalar) && !quoted && text == word; }
    const Node* find(std::string_view name) const;
    Node* find(std::string_view name);
    /// Adds or replaces an entry of a map.
    Node& set(const std::string& name, Node value);
    void erase(std::string_view name);

    /// A component is written as a map with a `type`, or as just its name. This gives the name, or "".
    std::string_view component_name() const;
    /// Turns a component's bare name, or nothing, into a map.
    void spell_out();

    /// For messages: the quoted text, "a list" or "a mapping".
    std::string shown() const;
    /// Makes messages about this tree point at where the user asked for it.
    void attribute_to(const Place& user);
};

/// A map with no `type`, or with the base's, merges into the base. Anything else replaces it.
Node merge(Node base, Node over);

/// Refuses anything but a mapping with some of these keys.
void expect_keys(const Node& node, const std::string& what, const Names& keys);

/// Puts `text` wherever the tree has this word, without quotes. Returns whether it had.
bool substitute(Node& node, std::string_view word, const std::string& text);

/// Makes the file names in a tree relative to this folder.
void set_folder(Node& node, const std::shared_ptr<const std::filesystem::path>& folder);

/// Applies `--set PATH=VALUE`.
void apply_assignment(Node& root, const std::string& assignment);

}  // namespace plasmid
