#pragma once

#include "config/scalar.hpp"
#include "study/file_pattern.hpp"
#include "study/plain_keys.hpp"
#include "study/targets.hpp"
#include "study/variants.hpp"

namespace plasmid {

/// A mapping of names, a list of components that go by their own names, or one bare name.
inline std::vector<Node> named(const Node& owner, const std::string& key) {
    const Node* given = owner.find(key);
    if (given == nullptr || (given->items.empty() && !given->is(Node::Type::scalar)) || given->find("type") != nullptr)
        (given == nullptr ? owner : *given)
            .place.refuse(text(
                "an experiment needs ", quote(key), ": a mapping that gives each a name, as `", key,
                key == "problems" ? ": {small: {type: onemax, length: 100}}`." : ": {simple: sga, usual: auto}`."));
    std::vector<Node> entries = given->is(Node::Type::scalar) ? std::vector{*given} : given->items;
    for (Node& entry : entries) {
        if (!given->is(Node::Type::map)) entry.key = entry.component_name();
    }
    return entries;
}

/// Spreads the sweeps and instances of a problem, and its algorithms, into cells.
class CellMaker {
public:
    CellMaker(const Registry& registry, const Targets& targets, Index seeds)
        : registry_(registry), targets_(targets), seeds_(seeds) {}

    /// `shared` has the keys that every run gets.
    void add_cells(const Node& entry, const Node& algorithms_owner, const Variant& shared, std::vector<Cell>& cells) {
        Node problem = spelt_out(entry);
        Node owner = algorithms_owner;
        if (const auto own = take(problem, "algorithms")) owner.set("algorithms", *own);
        const std::vector<double> reference = declared(problem, "reference") == nullptr
                                                  ? PlainKeys::from(registry_, problem, {"reference"}).reference
                                                  : std::vector<double>{};
        for (Variant& variant : variants_of(problem, "sweep")) {
            variant.choices.insert(variant.choices.end(), shared.choices.begin(), shared.choices.end());
            const std::vector<Case> cases = cases_of(variant.node, shared.node);
            for (const Node& algorithm : named(owner, "algorithms")) {
                for (const Variant& setting : variants_of(algorithm, "sweep")) {
                    Cell& cell =
                        cells.emplace_back(Cell{entry.key, name_of(entry, variant), name_of(algorithm, setting),
                                                variant.choices, cases, reference});
                    runs_ += cases.size() * seeds_;
                    if (runs_ > max_runs) entry.place.refuse(text("a study may have at most ", max_runs, " runs."));
                    for (Case& one : cell.cases) one.config.set("algorithm", setting.node);
                }
            }
        }
    }

private:
    static Node spelt_out(Node node) {
        if (!node.is(Node::Type::list)) node.spell_out();
        return node;
    }

    static std::string name_of(const Node& entry, const Variant& variant) {
        return text(entry.key, variant.choices.empty() || entry.key.empty() ? "" : " ", variant.label());
    }

    const plasmid_parameter* declared(const Node& problem, std::string_view name) const {
        const Registry::Entry* entry = registry_.find(Problem::kind, problem.component_name());
        if (entry == nullptr || entry->component == nullptr) return nullptr;
        const auto parameters = entries(entry->component->parameters);
        const auto found = std::ranges::find_if(
            parameters, [&](const plasmid_parameter* parameter) { return parameter->name == name; });
        return found == parameters.end() ? nullptr : *found;
    }

    /// A key that belongs to the study, unless the problem has a parameter of that name.
    std::optional<Node> take(Node& problem, const char* key) const {
        if (problem.find(key) == nullptr || declared(problem, key) != nullptr) return std::nullopt;
        Node value = *problem.find(key);
        problem.erase(key);
        return value;
    }

    bool is_file(const Node& problem, const Node& item) const {
        const plasmid_parameter* parameter = declared(problem, item.key);
        return parameter != nullptr && parameter->type == PLASMID_FILE && (parameter->flags & PLASMID_FOLDER) == 0 &&
               item.is(Node::Type::scalar) && !item.is_word("none");
    }

    /// Turns each pattern into {each: [files]}.
    Node with_patterns_listed(Node problem) const {
        for (Node& item : problem.items) {
            if (!is_file(problem, item) || item.text.find_first_of("*?") == std::string::npos) continue;
            const std::filesystem::path base = std::filesystem::absolute(item.place.folder ? *item.place.folder : ".");
            Node files{Node::Type::list, item.place};
            for (const std::filesystem::path& file : matching_files(base / item.text))
                files.items.push_back(Node::scalar(file.lexically_proximate(base).generic_string(), item.place));
            if (files.items.empty()) item.place.refuse("no file matches " + (base / item.text).string() + ".");
            item.type = Node::Type::map;
            item.set("each", std::move(files));
        }
        return problem;
    }

    std::vector<Case> cases_of(const Node& swept, const Node& shared) const {
        std::vector<Case> cases;
        for (const Variant& variant : variants_of(with_patterns_listed(spelt_out(swept)), "each")) {
            Node problem = spelt_out(variant.node);
            Node config = shared;
            Node& stop = *config.find("stop");
            if (const auto own = take(problem, "stop")) config.set("stop", merge(stop, *own));
            const Node* instance = problem.find("instance");
            for (Node& item : problem.items) {
                if (!is_file(problem, item)) continue;
                item.text = path_in(item).string();
                if (const std::string* known = targets_.find(item.text, instance == nullptr ? "" : instance->text))
                    stop.set("target", Node::scalar(*known, item.place));
            }
            if (const auto target = take(problem, "target")) stop.set("target", *target);
            const std::string& scrambler = registry_.defaults("scrambler").text;
            if (declared(problem, scrambler) != nullptr && problem.find(scrambler) == nullptr)
                problem.set(scrambler, Node::scalar("$seed", problem.place));
            config.set("problem", std::move(problem));
            cases.push_back({variant.label(), std::move(config)});
        }
        return cases;
    }

    const Registry& registry_;
    const Targets& targets_;
    Index seeds_;
    std::size_t runs_ = 0;
};

}  // namespace plasmid
