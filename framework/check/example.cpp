#include "check/example.hpp"

#include "check/finding.hpp"
#include "config/value.hpp"

namespace plasmid {
namespace {

/// The first place that names this component.
const Node* mention(const Registry& registry, const Node& node, const plasmid_component& component) {
    const bool of_other_kind = node.key != component.kind && registry.find(node.key, component.name) != nullptr;
    const bool names_one = node.is(Node::Type::map) || node.key == component.kind;
    if (names_one && node.component_name() == component.name && !of_other_kind) return &node;
    for (const Node& item : node.items) {
        if (const Node* found = mention(registry, item, component)) return found;
    }
    return nullptr;
}

/// Empty for what cannot be guessed, such as a file.
Names guesses(const Registry& registry, const plasmid_parameter& parameter) {
    Names values;
    if (parameter.type == PLASMID_COMPONENT) values = registry.names(parameter.kind);
    for (const char* choice : entries(parameter.choices)) values.emplace_back(choice);
    if (parameter.type == PLASMID_BOOLEAN) values = {"false"};
    if (parameter.type == PLASMID_INTEGER || parameter.type == PLASMID_REAL)
        values = {"16", "27", "30", "2", "0.5", text(parameter.minimum)};
    return values;
}

/// The recipe, once for each round of guesses at the required parameters that it lacks.
std::vector<Node> completions(const Registry& registry, const plasmid_component& component, const Node& recipe) {
    std::vector<Node> recipes{recipe};
    for (const plasmid_parameter* parameter : entries(component.parameters)) {
        if (parameter->fallback != nullptr || (parameter->flags & PLASMID_OPTIONAL) != 0 ||
            recipe.find(parameter->name) != nullptr)
            continue;
        const Names values = guesses(registry, *parameter);
        if (values.empty())
            throw Skipped{text("it needs ", quote(parameter->name), ". Pass a config that uses it, with --config.")};
        std::vector<Node> longer;
        for (const Node& before : recipes) {
            for (const std::string& value : values)
                longer.emplace_back(before).set(parameter->name, Node::scalar(value, recipe.place));
        }
        constexpr std::size_t most = 256;
        longer.resize(std::min(longer.size(), most));
        recipes = std::move(longer);
    }
    return recipes;
}

}  // namespace

std::vector<Example> examples_for(const Registry& registry, const plasmid_component& component,
                                  const std::vector<Node>& configs) {
    Node recipe = Node::scalar(component.name, {"its defaults"});
    const auto config =
        std::ranges::find_if(configs, [&](const Node& root) { return mention(registry, root, component) != nullptr; });
    if (config != configs.end()) recipe = *mention(registry, *config, component);
    recipe.spell_out();

    std::vector<std::optional<Fixture>> fixtures;
    for (const Fixture& fixture : Fixture::all()) {
        if ((component.spaces & fixture.type) != 0) fixtures.emplace_back(fixture);
    }
    if (std::string_view(component.kind) == Problem::kind) fixtures = {std::nullopt};

    std::vector<Example> examples;
    std::string refusal;
    for (const auto& fixture : fixtures) {
        for (const Node& completed : completions(registry, component, recipe)) {
            const Example example{&registry, &component, completed, fixture};
            const plasmid_status status = guard(nullptr, [&] { const Trial trial(example); });
            if (status == PLASMID_OK) {
                examples.push_back(example);
                break;
            }
            if (status != PLASMID_BAD_INPUT) check(status);
            if (refusal.empty()) refusal = host().last_error();
        }
    }
    if (examples.empty() && fixtures.front() && config != configs.end() && config->find(Problem::kind) != nullptr) {
        const Trial trial(
            examples.emplace_back(Example{&registry, &component, recipe, std::nullopt, *config->find(Problem::kind)}));
    }
    if (!examples.empty()) return examples;
    const bool wants_more = std::ranges::any_of(entries(component.parameters), [&](const plasmid_parameter* parameter) {
        return parameter->fallback == nullptr && recipe.find(parameter->name) == nullptr;
    });
    const bool own_default = refusal.find("the default of") != std::string::npos;
    if (wants_more && !own_default) throw Skipped{"it needs parameters. Pass a config that uses it, with --config."};
    throw BadInput(refusal);
}

}  // namespace plasmid
