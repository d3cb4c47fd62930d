#include "config/value.hpp"

#include <algorithm>
#include <plasmid/text.hpp>

namespace plasmid {

Value::Value(std::uint32_t value_type, const char* parameter, Place where)
    : plasmid_value{}, name_(parameter), place_(std::move(where)) {
    type = value_type;
    name = name_.c_str();
    place = place_.text.c_str();
    text = "";
}

void Value::set_text(std::string content) {
    text_ = std::move(content);
    text = text_.c_str();
}

void Value::add(Pointer item) {
    items_.push_back(item.get());
    owned_.push_back(std::move(item));
    items = items_.data();
    ++count;
}

Node Value::to_node(const Node& overrides) const {
    Names used;
    Node node = to_node(overrides, used);
    Node rest = Node::map(place_);
    for (const Node& item : overrides.items) {
        if (std::ranges::count(used, item.key) == 0) rest.set(item.key, item);
    }
    return rest.items.empty() ? node : merge(std::move(node), std::move(rest));
}

Node Value::to_node(const Node& overrides, Names& used) const {
    switch (type) {
        case PLASMID_NONE: return Node::scalar("none", place_);
        case PLASMID_BOOLEAN: return Node::scalar(integer != 0 ? "true" : "false", place_);
        case PLASMID_INTEGER: return Node::scalar(plasmid::text(integer), place_);
        case PLASMID_REAL: return Node::scalar(plasmid::text(real), place_);
        case PLASMID_CHOICE: return Node::scalar(text_, place_);
        case PLASMID_TEXT:
        case PLASMID_FILE: return {Node::Type::scalar, place_, text_, true};
        default: break;
    }

    Node node{type == PLASMID_LIST ? Node::Type::list : Node::Type::map, place_};
    if (type == PLASMID_COMPONENT) node.set("type", Node::scalar(text_, place_));
    for (const std::string& parameter : open) {
        if (const Node* given = overrides.find(parameter)) {
            node.set(parameter, *given);
            used.push_back(parameter);
        }
    }
    for (const Pointer& item : owned_) {
        Node passed_on = overrides;
        passed_on.erase(item->supplied);
        if (type == PLASMID_LIST) {
            node.items.push_back(item->to_node(passed_on, used));
        } else {
            node.set(item->name_, item->to_node(passed_on, used));
        }
    }
    return node;
}

}  // namespace plasmid
