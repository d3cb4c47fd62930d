#pragma once

#include <plasmid/abi.h>

#include <memory>
#include <plasmid/spelling.hpp>
#include <span>

#include "config/node.hpp"

namespace plasmid {

/// The entries of one of the ABI's lists, which end with null and may be null themselves.
template <class Item>
std::span<const Item* const> entries(const Item* const* list) {
    std::size_t count = 0;
    while (list != nullptr && list[count] != nullptr) ++count;
    return {list, count};
}

inline std::span<const plasmid_extension> extensions_of(const plasmid_component& component) {
    std::size_t count = 0;
    while (component.extensions != nullptr && component.extensions[count].id != nullptr) ++count;
    return {component.extensions, count};
}

/// A checked value, which owns all that its plasmid_value points to.
class Value : public plasmid_value, public std::enable_shared_from_this<Value> {
public:
    using Pointer = std::shared_ptr<Value>;

    Value(std::uint32_t value_type, const char* parameter, Place where);

    /// Every plasmid_value is one of these.
    static const Value& of(const plasmid_value* value) { return *static_cast<const Value*>(value); }

    void set_text(std::string content);
    void add(Pointer item);
    const Place& where() const { return place_; }

    /// As YAML with every default filled in. The entries of `overrides` set the open parameters of their name, or else
    /// the root's.
    Node to_node(const Node& overrides = {}) const;

    const plasmid_component* component = nullptr;  ///< Of a recipe.
    std::string written_as;                        ///< A recipe's name as the user wrote it, which may be a preset's.
    Names open;                                    ///< Required parameters that a recipe leaves to an owner.
    std::string supplied;                          ///< The open parameter that this recipe's own owner sets.

private:
    Node to_node(const Node& overrides, Names& used) const;

    std::string name_;
    Place place_;
    std::string text_;
    std::vector<Pointer> owned_;
    std::vector<const plasmid_value*> items_;
};

}  // namespace plasmid
