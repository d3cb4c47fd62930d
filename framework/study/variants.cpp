#include "study/variants.hpp"

#include <utility>

#include "config/yaml.hpp"

namespace plasmid {
namespace {

Node* first_offer(Node& node, const std::string& keyword, std::string& path) {
    if (node.is(Node::Type::map) && node.items.size() == 1 && node.items[0].key == keyword) return &node;
    for (Node& item : node.items) {
        Node* found = first_offer(item, keyword, path);
        if (found == nullptr) continue;
        if (!item.key.empty()) path = path.empty() ? item.key : text(item.key, '.', path);
        return found;
    }
    return nullptr;
}

std::vector<Node> values_of(const Node& offer) {
    if (offer.is(Node::Type::list) && !offer.items.empty()) return offer.items;
    const auto number = [&](const char* key) {
        return offer.find(key) == nullptr ? std::nullopt : parse_integer(offer.find(key)->text);
    };
    const std::int64_t step = number("step").value_or(1);
    const auto from = number("from");
    const auto to = number("to");
    if (!from || !to || *from < 0 || *to < *from || step < 1 || offer.items.size() != (number("step") ? 3U : 2U))
        offer.place.refuse(
            offer.key +
            " must be a list of values, or a rising range of whole numbers such as {from: 1, to: 9, step: 2}.");
    if ((*to - *from) / step >= std::int64_t{max_variants})
        offer.place.refuse(text("a range may have at most ", max_variants, " values."));
    std::vector<Node> values;
    for (std::int64_t i = 0; i <= (*to - *from) / step; ++i)
        values.push_back(Node::scalar(text(*from + i * step), offer.place));
    return values;
}

void expand(Variant variant, const std::string& keyword, std::vector<Variant>& variants) {
    std::string path;
    Node* offer = first_offer(variant.node, keyword, path);
    if (offer == nullptr) {
        if (variants.size() == max_variants)
            variant.node.place.refuse(text("this has more than ", max_variants, " combinations."));
        variants.push_back(std::move(variant));
        return;
    }
    const std::vector<Node> values = values_of(offer->items[0]);
    variant.choices.emplace_back(path, "");
    for (Node value : values) {
        variant.choices.back().second = value.is(Node::Type::scalar) ? value.text : write_flow_yaml(value);
        value.key = offer->key;
        value.key_place = offer->key_place;
        *offer = std::move(value);
        expand(variant, keyword, variants);
    }
}

}  // namespace

std::string Variant::label() const {
    Names parts;
    for (const auto& [path, value] : choices) parts.push_back(path.empty() ? value : text(path, '=', value));
    return joined(parts, " ");
}

std::vector<Variant> variants_of(const Node& node, const std::string& keyword) {
    std::vector<Variant> variants;
    expand({node}, keyword, variants);
    return variants;
}

}  // namespace plasmid
