#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/catalogue.hpp"
#include "cli/commands.hpp"
#include "config/settings.hpp"
#include "config/value.hpp"

namespace plasmid {
namespace {

using Json = nlohmann::ordered_json;

Json schema_of(const plasmid_parameter& parameter);

Json bound(double number) { return is_whole(number) ? Json(static_cast<std::int64_t>(number)) : Json(number); }

Json number_schema(const plasmid_parameter& parameter) {
    // To a YAML 1.1 parser, 1e6 is a string.
    Json schema{{"type", {parameter.type == PLASMID_INTEGER ? "integer" : "number", "string"}},
                {"pattern", "^[-+]?[0-9_.]+([eE][-+]?[0-9]+)?$"}};
    if ((parameter.flags & PLASMID_MINIMUM) != 0)
        schema[(parameter.flags & PLASMID_ABOVE) != 0 ? "exclusiveMinimum" : "minimum"] = bound(parameter.minimum);
    if ((parameter.flags & PLASMID_MAXIMUM) != 0) schema["maximum"] = bound(parameter.maximum);
    return schema;
}

/// Adds to a mapping's schema. Of parameters with one name, the first stands.
void add_properties(Json& schema, const std::vector<ParameterFacts>& parameters, bool with_required) {
    for (const ParameterFacts& parameter : parameters) {
        if (schema["properties"].contains(parameter.name)) continue;
        Json property = parameter.declaration == nullptr ? Json::object() : schema_of(*parameter.declaration);
        property["description"] =
            parameter.help + (parameter.fallback.empty() ? "." : ". Default: " + parameter.fallback);
        schema["properties"][parameter.name] = property;
        if (with_required && parameter.required) schema["required"].push_back(parameter.name);
    }
}

Json closed_mapping() { return {{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}}; }

Json plain_schema_of(const plasmid_parameter& parameter) {
    switch (parameter.type) {
        case PLASMID_BOOLEAN: return {{"type", "boolean"}};
        case PLASMID_INTEGER:
        case PLASMID_REAL: return number_schema(parameter);
        case PLASMID_CHOICE:
            return {{"enum", Names(entries(parameter.choices).begin(), entries(parameter.choices).end())}};
        case PLASMID_COMPONENT: return {{"allOf", {{{"$ref", text("#/definitions/", parameter.kind)}}}}};
        case PLASMID_LIST: {
            const Json item = schema_of(*parameter.element);
            const Json list{{"type", "array"}, {"items", item}};
            return parameter.element->type == PLASMID_LIST ? list : Json{{"anyOf", {list, item}}};
        }
        case PLASMID_RECORD: {
            Json schema = closed_mapping();
            add_properties(schema, facts_of(parameter.fields), true);
            return schema;
        }
        default: return {{"type", {"string", "number"}}};
    }
}

Json schema_of(const plasmid_parameter& parameter) {
    const Json plain = plain_schema_of(parameter);
    return (parameter.flags & PLASMID_OPTIONAL) == 0 ? plain : Json{{"anyOf", {plain, {{"const", "none"}}}}};
}

/// A name on its own, or a mapping whose `type` decides what else it may hold.
Json kind_schema(const Registry& registry, const std::string& kind) {
    Json names = Json::array();
    Json cases = Json::array();
    for (const std::string& name : registry.names(kind)) {
        const Facts facts = facts_of(registry, *registry.find(kind, name));
        names.push_back({{"const", name}, {"description", facts.entry.summary}});
        Json own = closed_mapping();
        own["properties"]["type"] = Json::object();
        // Elsewhere an owner may supply what is required.
        add_properties(own, facts.parameters, kind == Problem::kind);
        for (const Registry::Entry* root : facts.roots)
            add_properties(own, facts_of(registry, *root).parameters, false);
        cases.push_back(
            {{"if", {{"properties", {{"type", {{"const", name}}}}}, {"required", {"type"}}}}, {"then", own}});
    }
    if (names.empty()) return false;
    const Json name{{"anyOf", names}};
    return {
        {"if", {{"type", "object"}}}, {"then", {{"properties", {{"type", name}}}, {"allOf", cases}}}, {"else", name}};
}

}  // namespace

ExitStatus schema_command(const Arguments& arguments) {
    const Registry registry = arguments.registry();
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Plasmid config"}};
    schema.update(schema_of(Settings::declaration()));
    for (const Registry::Entry& entry : registry.entries()) {
        Names kinds{entry.kind};
        for (const ParameterFacts& parameter : flattened(facts_of(registry, entry).parameters)) {
            const plasmid_parameter* leaf = parameter.declaration;
            while (leaf != nullptr && leaf->type == PLASMID_LIST) leaf = leaf->element;
            if (leaf != nullptr && leaf->type == PLASMID_COMPONENT) kinds.emplace_back(leaf->kind);
        }
        for (const std::string& kind : kinds) {
            if (!schema["definitions"].contains(kind)) schema["definitions"][kind] = kind_schema(registry, kind);
        }
    }
    std::cout << schema.dump(1, ' ', false, Json::error_handler_t::replace) << '\n';
    return exit_finished;
}

}  // namespace plasmid
