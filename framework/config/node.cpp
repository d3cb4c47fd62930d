#include "config/node.hpp"

#include <algorithm>
#include <plasmid/error.hpp>
#include <utility>

#include "config/yaml.hpp"

namespace plasmid {

void Place::refuse(const std::string& cause) const {
    throw BadInput(origin.empty() ? cause : cause + " This comes from " + origin + ".", text);
}

const Node* Node::find(std::string_view name) const {
    if (!is(Type::map)) return nullptr;
    const auto found = std::ranges::find(items, name, &Node::key);
    return found == items.end() ? nullptr : &*found;
}

Node* Node::find(std::string_view name) { return const_cast<Node*>(std::as_const(*this).find(name)); }

Node& Node::set(const std::string& name, Node value) {
    if (value.key != name) value.key_place = value.place;
    value.key = name;
    Node* present = find(name);
    return present == nullptr ? items.emplace_back(std::move(value)) : *present = std::move(value);
}

void Node::erase(std::string_view name) {
    std::erase_if(items, [name](const Node& item) { return item.key == name; });
}

std::string_view Node::component_name() const {
    const Node* name = is(Type::map) ? find("type") : this;
    return name != nullptr && name->is(Type::scalar) ? std::string_view(name->text) : "";
}

void Node::spell_out() {
    if (is(Type::map) || is(Type::list)) return;
    const bool named = is(Type::scalar);
    type = Type::map;
    if (named) set("type", scalar(std::exchange(text, {}), place));
}

std::string Node::shown() const {
    if (is(Type::scalar)) return quote(text);
    if (is(Type::empty)) return "empty";
    return is(Type::list) ? "a list" : "a mapping";
}

void Node::attribute_to(const Place& user) {
    for (Place* own : {&place, &key_place}) {
        if (own->origin.empty()) own->origin = own->text;
        own->text = user.text;
    }
    for (Node& item : items) item.attribute_to(user);
}

Node merge(Node base, Node over) {
    const bool same_name = !over.component_name().empty() && over.component_name() == base.component_name();
    const bool unnamed_map = over.is(Node::Type::map) && over.find("type") == nullptr;
    const bool has_keys = base.is(Node::Type::map) || (over.is(Node::Type::map) && base.is(Node::Type::scalar));
    if (!has_keys || base.is_word("none") || !(same_name || unnamed_map)) return over;

    base.spell_out();
    over.spell_out();
    std::vector<Node> added;
    for (Node& item : over.items) {
        Node* present = base.find(item.key);
        if (present == nullptr) {
            added.push_back(std::move(item));
        } else {
            *present = merge(*present, std::move(item));
        }
    }
    over.items = std::move(base.items);
    std::ranges::move(added, std::back_inserter(over.items));
    return over;
}

void expect_keys(const Node& node, const std::string& what, const Names& keys) {
    if (!node.is(Node::Type::map)) node.place.refuse(what + " must be a mapping, but is " + node.shown() + ".");
    for (const Node& item : node.items) {
        if (std::ranges::count(keys, item.key) == 0) {
            item.key_place.refuse(what + " has no key " + quote(item.key) + ". " + suggestion(item.key, keys));
        }
    }
}

bool substitute(Node& node, std::string_view word, const std::string& text) {
    bool found = node.is_word(word);
    if (found) node.text = text;
    for (Node& item : node.items) found = substitute(item, word, text) || found;
    return found;
}

void set_folder(Node& node, const std::shared_ptr<const std::filesystem::path>& folder) {
    node.place.folder = folder;
    for (Node& item : node.items) set_folder(item, folder);
}

void apply_assignment(Node& root, const std::string& assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos || equals == 0) {
        throw BadInput("--set needs PATH=VALUE, as stop.seconds=5, but got " + quote(assignment) + ".");
    }
    const std::string path = assignment.substr(0, equals);
    Node value = parse_yaml(assignment.substr(equals + 1), "--set " + path);
    const Place place = value.place;
    if (std::ranges::count(path, '.') >= max_yaml_depth) place.refuse("this path is too long.");

    Node* node = &root;
    for (std::size_t start = 0; start <= path.size();) {
        const std::size_t end = std::min(path.find('.', start), path.size());
        const std::string key = path.substr(start, end - start);
        start = end + 1;
        if (node->is(Node::Type::list)) {
            const auto index = parse_integer(key);
            if (!index || *index < 0 || std::cmp_greater_equal(*index, node->items.size())) {
                place.refuse(
                    text("the list has ", node->items.size(), " items, counted from 0, and none is ", quote(key), "."));
            }
            node = &node->items[static_cast<std::size_t>(*index)];
        } else {
            node->spell_out();
            Node* child = node->find(key);
            node = child != nullptr ? child : &node->set(key, {.place = place});
        }
    }
    value.key = node->key;
    value.key_place = place;
    *node = std::move(value);
}

}  // namespace plasmid
