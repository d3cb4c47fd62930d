#include <iostream>
#include <plasmid/error.hpp>

#include "cli/catalogue.hpp"
#include "cli/commands.hpp"
#include "config/scalar.hpp"
#include "config/yaml.hpp"

namespace plasmid {
namespace {

std::string description(const Facts& facts) {
    const Registry::Entry& entry = facts.entry;
    std::string page = text(entry.name, " (", entry.kind, entry.preset ? " preset" : "", ")\n", entry.summary, ".\n\n");
    page += text("Spaces: ", joined(facts.spaces), "\nFrom: ", entry.file.string(), "\n");
    if (!facts.parameters.empty()) page += "\nParameters\n";
    for (const ParameterFacts& parameter : flattened(facts.parameters)) {
        page += text("  ", parameter.name,
                     parameter.declaration == nullptr ? "" : ": " + requirement(*parameter.declaration));
        page += parameter.required ? "; required" : "";
        page += text(parameter.fallback.empty() ? "" : "; default " + parameter.fallback, "\n      ", parameter.help,
                     ".\n");
    }
    if (entry.preset)
        page += "\nIt stands for this, and any other key overrides it:\n" + write_yaml(entry.preset->body);
    return page;
}

}  // namespace

ExitStatus describe_command(const Arguments& arguments) {
    const Registry registry = arguments.registry();
    const std::string& wanted = arguments.words[0];
    Names pages;
    Names known;
    for (const std::string& kind : registry.kinds()) {
        for (const std::string& name : registry.names(kind)) {
            known.push_back(name);
            if (wanted == name || wanted == text(kind, '/', name))
                pages.push_back(description(facts_of(registry, *registry.find(kind, name))));
        }
    }
    if (pages.empty()) {
        const std::string near = nearest(wanted, known);
        throw BadInput("there is no component " + quote(wanted) + ". " +
                       (near.empty() ? "`plasmid list` shows them all." : suggestion(wanted, known)));
    }
    std::cout << joined(pages, "\n");
    return exit_finished;
}

}  // namespace plasmid
