#include "study/experiment.hpp"

#include <map>
#include <plasmid/hash.hpp>

#include "config/checker.hpp"
#include "config/scalar.hpp"
#include "config/yaml.hpp"
#include "run/inputs.hpp"

namespace plasmid {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_runs = 1'000'000;

/// The keys of an experiment that have a plain type.
struct Plain {
    Index seeds = 10;
    std::uint64_t seed = 1;
    File targets;
    std::vector<double> reference;

    void parameters(auto& declare) {
        declare(seeds, "seeds", "").between(1, max_runs);
        declare(seed, "seed", "").at_most(1e15);
        declare(targets, "targets", "").optional();
        declare(reference, "reference", "");
    }

    /// Takes these keys out of a mapping.
    static Plain from(const Registry& registry, Node& map, const Names& keys) {
        Node taken = Node::map(map.place);
        for (const std::string& key : keys) {
            if (const Node* given = map.find(key)) taken.set(key, *given);
            map.erase(key);
        }
        Plain plain;
        Declaration declare;
        declare(plain, "the experiment", "");
        const Value::Pointer value = check_value(registry, nullptr, *declare.abi().fields[0], taken);
        std::vector<plasmid_instance*> no_parts;
        Reader({}, *value, no_parts).read(plain, *value);
        return plain;
    }
};

Node spelt_out(Node node) {
    if (!node.is(Node::Type::list)) node.spell_out();
    return node;
}

/// A mapping of names, a list of components that go by their own names, or one bare name.
std::vector<Node> named(const Node& owner, const std::string& key) {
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

std::string name_of(const Node& entry, const Variant& variant) {
    return text(entry.key, variant.choices.empty() || entry.key.empty() ? "" : " ", variant.label());
}

class CellMaker {
public:
    CellMaker(const Registry& registry, const File& targets) : registry_(registry) {
        if (targets.path.empty()) return;
        TextReader reader(targets);
        for (bool first = true; reader.next_line(); first = false) {
            Names cells(1);
            for (const char letter : reader.rest())
                letter == '\t' ? void(cells.emplace_back()) : cells.back().push_back(letter);
            for (std::string& cell : cells) {
                cell.erase(0, cell.find_first_not_of(" \""));
                cell.erase(cell.find_last_not_of(" \"") + 1);
            }
            if (cells.size() >= 3 && parse_real(cells[2])) {
                targets_[key_of(fs::path(targets.path).parent_path() / cells[0], cells[1])] = cells[2];
            } else if (!first) {
                reader.fail(
                    "a line must be a file, an instance, which may be empty, and a number, with tabs between them.");
            }
        }
        if (targets_.empty()) reader.fail("the file has no targets.");
    }

    /// `shared` has the keys that every run gets.
    void add_cells(const Node& entry, const Node& algorithms_owner, const Variant& shared,
                   std::vector<Cell>& cells) const {
        Node problem = spelt_out(entry);
        Node owner = algorithms_owner;
        if (const auto own = take(problem, "algorithms")) owner.set("algorithms", *own);
        const std::vector<double> reference = declared(problem, "reference") == nullptr
                                                  ? Plain::from(registry_, problem, {"reference"}).reference
                                                  : std::vector<double>{};
        for (Variant& variant : variants_of(problem, "sweep")) {
            variant.choices.insert(variant.choices.end(), shared.choices.begin(), shared.choices.end());
            const std::vector<Case> cases = cases_of(variant.node, shared.node);
            for (const Node& algorithm : named(owner, "algorithms")) {
                for (const Variant& setting : variants_of(algorithm, "sweep")) {
                    Cell& cell =
                        cells.emplace_back(Cell{entry.key, name_of(entry, variant), name_of(algorithm, setting),
                                                variant.choices, cases, reference});
                    if (cells.size() * cases.size() > max_runs)
                        entry.place.refuse(text("a study may have at most ", max_runs, " runs."));
                    for (Case& one : cell.cases) one.config.set("algorithm", setting.node);
                }
            }
        }
    }

    /// Sets each case up, so that a fault shows before the first run.
    void check(Cell& cell, std::uint64_t seed) const {
        for (Case& one : cell.cases) {
            Node config = one.config;
            substitute(config, "$seed", text(seed));
            cell.bisects = substitute(*config.find("algorithm"), "bisect", "16");
            Node& stop = *one.config.find("stop");
            if (cell.bisects && stop.find("convergence") == nullptr)
                stop.set("convergence", Node::scalar("true", stop.place));
            const Run run(registry_, config, 1);
            const SpaceView space = run.gate().problem().space();
            cell.genes = space.length();
            const bool has_target = run.setup().settings().stop.target.has_value();
            if (std::exchange(cell.has_target, has_target) != has_target && &one != cell.cases.data())
                config.find("problem")->place.refuse(text("some instances have a target, but ",
                                                          quote((has_target ? cell.cases[0] : one).label),
                                                          " has none. Give one to all, or to none."));
            if (!has_target && !targets_.empty() && &one == cell.cases.data())
                host().note(nullptr, text("The targets have no line for ", quote(cell.problem), ".").c_str());
            cell.population = population_of(*run.setup().filled_config().find("algorithm"));
            const Place& place = config.find("problem")->place;
            if (space.objectives() > 2)
                place.refuse("a study compares problems with one objective or two, but this has more.");
            if (cell.reference.size() != (space.objectives() == 2 ? 2U : 0U))
                place.refuse(
                    "a problem with two objectives, and no other, needs the point from which its hypervolume is "
                    "measured, as `reference: [1.1, 1.1]`.");
            if (cell.bisects && !cell.has_target)
                place.refuse("a bisection needs to know success: give this problem a `target`.");
            one.inputs = hash_of_inputs(one.config, Inputs::of(run, "."), cell.reference);
        }
    }

private:
    /// No instance is the first.
    static std::pair<fs::path, std::string> key_of(const fs::path& file, const std::string& instance) {
        std::error_code missing;
        return {fs::weakly_canonical(file, missing), instance.empty()       ? "1"
                                                     : parse_real(instance) ? text(*parse_real(instance))
                                                                            : instance};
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
            const fs::path base = fs::absolute(item.place.folder ? *item.place.folder : ".");
            Node files{Node::Type::list, item.place};
            for (const fs::path& file : matching_files(base / item.text))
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
                const auto known = targets_.find(key_of(item.text, instance == nullptr ? "" : instance->text));
                if (known != targets_.end()) stop.set("target", Node::scalar(known->second, item.place));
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

    static const Node* population_in(const Node& node) {
        if (const Node* own = node.find("population")) return own;
        const auto holder =
            std::ranges::find_if(node.items, [](const Node& item) { return population_in(item) != nullptr; });
        return holder == node.items.end() ? nullptr : population_in(*holder);
    }

    std::string population_of(const Node& algorithm) const {
        const Registry::Entry* wrapper = registry_.wrapper(Algorithm::kind, "population");
        if (wrapper != nullptr && algorithm.component_name() == wrapper->name) return "raced";
        const Node* population = population_in(algorithm);
        return population == nullptr ? "no setting" : "fixed at " + population->text;
    }

    static std::uint64_t hash_of_inputs(Node config, const Inputs& inputs, std::span<const double> reference) {
        config.erase("plugins");
        std::uint64_t sum = hash_of(reference.data(), reference.size_bytes());
        for (const auto& [path, hash] : inputs.files) {
            sum += plasmid_mix(hash);
            for (Node& item : config.find("problem")->items) item.text = item.text == path ? text(hash) : item.text;
        }
        const std::string yaml = write_yaml(config);
        return sum + hash_of(yaml.data(), yaml.size());
    }

    const Registry& registry_;
    std::map<std::pair<fs::path, std::string>, std::string> targets_;
};

}  // namespace

Experiment::Experiment(const Registry& registry, Node file) {
    if (!file.is(Node::Type::map))
        file.place.refuse("an experiment must be a mapping with `problems` and `algorithms`, but is " + file.shown() +
                          ".");
    const Names keys{"problems", "algorithms", "seeds", "seed",    "stop",      "black_box",
                     "batch",    "plugins",    "data",  "targets", "publishers"};
    for (const Node& item : file.items) {
        if (std::ranges::count(keys, item.key) == 0)
            item.key_place.refuse("an experiment has no key " + quote(item.key) + ". " + suggestion(item.key, keys));
    }
    const Node* data = file.find("data");
    folder = data != nullptr ? path_in(*data) : fs::absolute(file.place.folder ? *file.place.folder : ".");
    if (data != nullptr && !fs::is_directory(folder))
        data->place.refuse("data must be a folder, but there is none at " + folder.string() + ".");
    set_folder(file, std::make_shared<const fs::path>(folder));
    add_defaults(file, registry.defaults("experiment"));
    publishers = file.find("publishers")->items;
    const Plain plain = Plain::from(registry, file, {"seeds", "seed", "targets"});
    seeds = plain.seeds;
    first_seed = plain.seed;

    Node shared = file;
    for (const char* key : {"problems", "algorithms", "data", "publishers"}) shared.erase(key);
    if (shared.find("black_box") == nullptr) shared.set("black_box", Node::scalar("true", file.place));
    if (shared.find("stop") == nullptr || shared.find("stop")->is(Node::Type::empty))
        shared.set("stop", Node::map(file.place));
    const CellMaker maker(registry, plain.targets);
    for (const Node& entry : named(file, "problems")) {
        for (const Variant& settings : variants_of(shared, "sweep")) maker.add_cells(entry, file, settings, cells);
    }

    std::map<std::pair<std::string, std::string>, int> names;
    std::size_t runs = 0;
    for (const Cell& cell : cells) {
        runs += cell.cases.size() * seeds;
        if (++names[{cell.problem, cell.algorithm}] > 1)
            file.place.refuse(text(quote(cell.algorithm), " on ", quote(cell.problem),
                                   " is listed twice. Give each a name of its own."));
    }
    if (runs > max_runs)
        file.place.refuse(text("a study may have at most ", max_runs, " runs, but this has ", runs, "."));
    for (Cell& cell : cells) {
        try {
            maker.check(cell, first_seed);
        } catch (const BadInput& fault) {
            if (!std::string_view(fault.what()).ends_with("but is a list.")) throw;
            throw BadInput(text(fault.what(), " To try several values, write {sweep: [a, b]}."), fault.place());
        }
    }
}

std::string Experiment::config_of(const Case& one, std::uint64_t seed, Index population) {
    Node config = one.config;
    substitute(config, "$seed", text(seed));
    substitute(*config.find("algorithm"), "bisect", text(population));
    config.set("seed", Node::scalar(text(seed), config.place));
    return write_yaml(config);
}

}  // namespace plasmid
