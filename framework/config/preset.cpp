#include "config/preset.hpp"

#include <algorithm>
#include <plasmid/text.hpp>

#include "config/yaml.hpp"

namespace plasmid {
namespace {

std::string required_text(const Node& map, const std::string& key) {
    const Node* node = map.find(key);
    if (node == nullptr || !node->is(Node::Type::scalar))
        map.place.refuse("this needs a " + quote(key) + ", as a line of text.");
    return node->text;
}

bool is_placeholder(const Node& node) {
    return node.is(Node::Type::scalar) && !node.quoted && node.text.starts_with('$');
}

void check_placeholders(const Node& node, const Names& declared) {
    if (is_placeholder(node) && std::ranges::count(declared, node.text.substr(1)) == 0) {
        node.place.refuse("the preset declares no parameter " + quote(node.text.substr(1)) + ". " +
                          suggestion(node.text.substr(1), declared));
    }
    for (const Node& item : node.items) check_placeholders(item, declared);
}

void replace_keeping_key(Node& node, Node value) {
    value.key = node.key;
    value.key_place = node.key_place;
    node = std::move(value);
}

/// A placeholder without a value takes its key with it.
void fill_placeholders(Node& node, const Node& values) {
    std::erase_if(node.items, [&](const Node& item) {
        return is_placeholder(item) && values.find(item.text.substr(1)) == nullptr;
    });
    for (Node& item : node.items) fill_placeholders(item, values);
    if (!is_placeholder(node)) return;
    if (const Node* value = values.find(node.text.substr(1))) replace_keeping_key(node, *value);
}

}  // namespace

Preset::Preset(const std::filesystem::path& file) : name(file.filename().string()) {
    name.resize(name.size() - file_suffix.size());
    const Node root = read_yaml(file);
    expect_keys(root, "a preset", {"kind", "summary", "parameters", "body"});
    if (root.find("kind") != nullptr) kind = required_text(root, "kind");
    summary = required_text(root, "summary");
    if (const Node* declared = root.find("parameters")) {
        if (!declared->is(Node::Type::map))
            declared->place.refuse("parameters must be a mapping, but is " + declared->shown() + ".");
        for (const Node& item : declared->items) {
            expect_keys(item, "a preset's parameter", {"help", "default"});
            const Node* fallback = item.find("default");
            parameters.push_back(
                {item.key, required_text(item, "help"), fallback == nullptr ? std::nullopt : std::optional(*fallback)});
        }
    }
    if (root.find("body") == nullptr) root.place.refuse("a preset needs a \"body\": the component that it stands for.");
    body = *root.find("body");
    check_placeholders(body, parameter_names());
}

Names Preset::parameter_names() const {
    Names names;
    for (const Parameter& parameter : parameters) names.push_back(parameter.name);
    return names;
}

std::optional<Node> Preset::expand(Node user, const plasmid_space* space) const {
    user.spell_out();
    user.erase("type");
    Node values = Node::map(user.place);
    for (const Parameter& parameter : parameters) {
        std::optional<Node> value = parameter.fallback;
        if (value) {
            value->attribute_to(user.place);
            if (!take_branches(*value, space)) value.reset();
        }
        if (const Node* given = user.find(parameter.name)) value = merge(value.value_or(Node{}), *given);
        if (value) values.set(parameter.name, std::move(*value));
        user.erase(parameter.name);
    }

    Node expanded = body;
    expanded.attribute_to(user.place);
    if (!take_branches(expanded, space)) return std::nullopt;
    fill_placeholders(expanded, values);
    return merge(std::move(expanded), std::move(user));
}

std::string space_name(std::uint32_t type) {
    if (type == PLASMID_BITS) return "bits";
    if (type == PLASMID_INTEGERS) return "integers";
    return type == PLASMID_PERMUTATION ? "permutation" : "reals";
}

bool take_branches(Node& node, const plasmid_space* space) {
    while (node.is(Node::Type::map) && node.items.size() == 1 && node.items[0].key.starts_with('$')) {
        expect_keys(node, "a branch", {"$space", "$objectives"});
        const Node& branches = node.items[0];
        if (space == nullptr) branches.place.refuse("a problem cannot branch on the space, since it declares it.");
        const bool by_space = branches.key == "$space";
        expect_keys(
            branches, branches.key,
            by_space ? Names{"bits", "integers", "permutation", "reals", "otherwise"} : Names{"one", "several"});
        const std::string objectives = space->objectives == 1 ? "one" : "several";
        const Node* branch = branches.find(by_space ? space_name(space->type) : objectives);
        if (branch == nullptr) branch = branches.find("otherwise");
        if (branch == nullptr) return false;
        replace_keeping_key(node, *branch);
    }
    return std::ranges::all_of(node.items, [space](Node& item) { return take_branches(item, space); });
}

}  // namespace plasmid
