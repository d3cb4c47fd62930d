#include <fmt/core.h>

#include <iostream>
#include <nlohmann/json.hpp>
#include <plasmid/error.hpp>

#include "cli/catalogue.hpp"
#include "cli/commands.hpp"
#include "cli/reference_page.hpp"
#include "config/scalar.hpp"

namespace plasmid {
namespace {

using Json = nlohmann::ordered_json;

Json as_json(const Facts& facts) {
    Json parameters = Json::array();
    for (const ParameterFacts& parameter : flattened(facts.parameters)) {
        parameters.push_back(
            {{"name", parameter.name},
             {"help", parameter.help},
             {"takes", parameter.declaration == nullptr ? Json() : Json(requirement(*parameter.declaration))},
             {"default", parameter.fallback.empty() ? Json() : Json(parameter.fallback)},
             {"required", parameter.required}});
    }
    return {{"kind", facts.entry.kind},       {"name", facts.entry.name},
            {"summary", facts.entry.summary}, {"preset", facts.entry.preset.has_value()},
            {"spaces", facts.spaces},         {"file", facts.entry.file.string()},
            {"parameters", parameters}};
}

Names chosen_kinds(const Registry& registry, const Names& words) {
    Names kinds = registry.kinds();
    if (words.empty()) return kinds;
    for (const std::string& kind : kinds) {
        if (words[0] == kind || words[0] == kind + "s") return {kind};
    }
    throw BadInput("there is no kind " + quote(words[0]) + ". " + suggestion(words[0], kinds));
}

}  // namespace

ExitStatus list_command(const Arguments& arguments) {
    const Registry registry = arguments.registry();
    if (arguments.has("markdown")) {
        std::cout << reference_page(registry, chosen_kinds(registry, arguments.words));
        return exit_finished;
    }
    Json json = Json::array();
    std::string listing;
    for (const std::string& kind : chosen_kinds(registry, arguments.words)) {
        listing += (listing.empty() ? "" : "\n") + kind + '\n';
        for (const std::string& name : registry.names(kind)) {
            const Registry::Entry& entry = *registry.find(kind, name);
            listing += fmt::format("  {:<22} {}\n", name, entry.summary);
            if (arguments.has("json")) json.push_back(as_json(facts_of(registry, entry)));
        }
    }
    std::cout << (arguments.has("json") ? json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n' : listing);
    return exit_finished;
}

}  // namespace plasmid
