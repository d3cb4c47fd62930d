#include "cli/catalogue.hpp"

#include <algorithm>
#include <plasmid/space.hpp>

#include "config/checker.hpp"
#include "config/yaml.hpp"

namespace plasmid {
namespace {

constexpr std::array space_types{spaces::bits, spaces::integers, spaces::permutation, spaces::reals};

/// Follows a preset's body through the declarations, to learn where its parameters go.
class BodyWalk {
public:
    BodyWalk(const Registry& registry, Facts& facts, int depth) : registry_(registry), facts_(facts), depth_(depth) {}

    void component(const Node& node, const std::string& kind, bool root) {
        const Registry::Entry* entry = registry_.find(kind, node.component_name());
        if (entry == nullptr) return;
        const Facts inner = facts_within(registry_, *entry, depth_ + 1);
        std::vector<ParameterFacts> parameters = inner.parameters;
        for (const Registry::Entry* below : inner.roots)
            std::ranges::copy(facts_within(registry_, *below, depth_ + 1).parameters, std::back_inserter(parameters));
        if (root) {
            add_root(entry);
            for (const Registry::Entry* below : inner.roots) add_root(below);
        }
        for (const Node& item : node.items) {
            const auto found = std::ranges::find(parameters, item.key, &ParameterFacts::name);
            if (found != parameters.end() && found->declaration != nullptr) value(item, *found->declaration);
        }
    }

    static Facts facts_within(const Registry& registry, const Registry::Entry& entry, int depth) {
        Facts facts{entry, {}, {}, {}};
        if (!entry.preset) {
            facts.parameters = facts_of(entry.component->parameters);
            return facts;
        }
        for (const Preset::Parameter& parameter : entry.preset->parameters) {
            facts.parameters.push_back({parameter.name, parameter.help, nullptr,
                                        parameter.fallback ? write_flow_yaml(*parameter.fallback) : "", false});
        }
        constexpr int deepest = 4;  // A preset that stands for itself is refused when it is used.
        if (depth > deepest) return facts;
        for (const std::uint32_t type : space_types) {
            for (const Index objectives : {1U, 2U}) {
                const plasmid_space space{type, 1, objectives, 0, nullptr, nullptr, nullptr, nullptr, nullptr};
                Node body = entry.preset->body;
                if (take_branches(body, &space)) BodyWalk(registry, facts, depth).component(body, entry.kind, true);
            }
        }
        return facts;
    }

private:
    void add_root(const Registry::Entry* entry) {
        if (std::ranges::count(facts_.roots, entry) == 0) facts_.roots.push_back(entry);
    }

    void value(const Node& node, const plasmid_parameter& declaration) {
        for (ParameterFacts& parameter : facts_.parameters) {
            if (!node.is_word("$" + parameter.name) || parameter.declaration != nullptr) continue;
            parameter.declaration = &declaration;
            if (parameter.fallback.empty() && declaration.fallback != nullptr)
                parameter.fallback = declaration.fallback;
        }
        if (declaration.type == PLASMID_COMPONENT) {
            const Node fallback =
                parse_yaml(declaration.fallback == nullptr ? "" : declaration.fallback, declaration.name);
            component(merge(fallback, node), declaration.kind, false);
        }
        for (const Node& item : node.items) {
            if (declaration.type == PLASMID_LIST) value(item, *declaration.element);
            for (const plasmid_parameter* field : entries(declaration.fields)) {
                if (item.key == field->name) value(item, *field);
            }
        }
    }

    const Registry& registry_;
    Facts& facts_;
    int depth_;
};

}  // namespace

std::vector<ParameterFacts> facts_of(const plasmid_parameter* const* fields) {
    std::vector<ParameterFacts> facts;
    for (const plasmid_parameter* field : entries(fields)) {
        const bool required = field->fallback == nullptr && (field->flags & PLASMID_OPTIONAL) == 0;
        facts.push_back({field->name, field->help, field, field->fallback == nullptr ? "" : field->fallback, required});
    }
    return facts;
}

Facts facts_of(const Registry& registry, const Registry::Entry& entry) {
    Facts facts = BodyWalk::facts_within(registry, entry, 0);
    for (const std::uint32_t type : space_types) {
        const plasmid_space space{type, 1, 1, 0, nullptr, nullptr, nullptr, nullptr, nullptr};
        const bool works = entry.preset ? fits(registry, &space, entry) : (entry.component->spaces & type) != 0;
        if (works) facts.spaces.push_back(space_name(type));
    }
    for (ParameterFacts& parameter : facts.parameters) {
        if (registry.wrapper(entry.kind, parameter.name) != nullptr) parameter.required = false;
    }
    return facts;
}

std::vector<ParameterFacts> flattened(const std::vector<ParameterFacts>& parameters) {
    std::vector<ParameterFacts> flat;
    for (const ParameterFacts& parameter : parameters) {
        flat.push_back(parameter);
        const plasmid_parameter* record = parameter.declaration;
        while (record != nullptr && record->type == PLASMID_LIST) record = record->element;
        if (record == nullptr) continue;
        for (ParameterFacts field : flattened(facts_of(record->fields))) {
            field.name = parameter.name + "." + field.name;
            flat.push_back(std::move(field));
        }
    }
    return flat;
}

}  // namespace plasmid
