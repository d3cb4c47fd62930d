#include "cli/reference_page.hpp"

#include "cli/catalogue.hpp"
#include "config/scalar.hpp"
#include "config/settings.hpp"
#include "config/yaml.hpp"

namespace plasmid {
namespace {

std::string cell(const std::string& content) {
    std::string escaped;
    for (const char letter : content) escaped += letter == '|' ? "\\|" : std::string(1, letter == '\n' ? ' ' : letter);
    return escaped + " | ";
}

std::string table(const std::vector<ParameterFacts>& parameters) {
    if (parameters.empty()) return "";
    std::string rows = "\n| Parameter | Takes | Default | Meaning |\n|---|---|---|---|\n";
    for (const ParameterFacts& parameter : flattened(parameters)) {
        const std::string no_default = parameter.required ? "required" : "";
        rows += text("| ", cell(text('`', parameter.name, '`')),
                     cell(parameter.declaration == nullptr ? "" : requirement(*parameter.declaration)),
                     cell(parameter.fallback.empty() ? no_default : text('`', parameter.fallback, '`')),
                     cell(parameter.help));
        rows.back() = '\n';
    }
    return rows;
}

}  // namespace

std::string reference_page(const Registry& registry, const Names& kinds) {
    std::string page =
        "# Reference\n\nGenerated from the components' declarations by `plasmid list --markdown`.\n\n| Kind | "
        "Components and presets |\n|---|---|\n";
    for (const std::string& kind : kinds)
        page += text("| [", kind, "](#", kind, ") | ", joined(registry.names(kind)), " |\n");
    page += "\n## The config\n" + table(facts_of(Settings::declaration().fields));
    for (const std::string& kind : kinds) {
        page += text("\n## ", kind, '\n');
        for (const std::string& name : registry.names(kind)) {
            const Facts facts = facts_of(registry, *registry.find(kind, name));
            page += text("\n### ", kind, '/', name, "\n\n", facts.entry.summary, ". Spaces: ", joined(facts.spaces),
                         ".\n", table(facts.parameters));
            if (facts.entry.preset)
                page += "\nA preset for:\n\n```yaml\n" + write_yaml(facts.entry.preset->body) + "```\n";
        }
    }
    return page;
}

}  // namespace plasmid
