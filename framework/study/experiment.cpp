#include "study/experiment.hpp"

#include <plasmid/hash.hpp>
#include <set>

#include "config/yaml.hpp"
#include "run/inputs.hpp"
#include "study/cell_maker.hpp"

namespace plasmid {
namespace {

namespace fs = std::filesystem;

/// Where a population is written `bisect`, this stands in for it until the search.
constexpr Index any_population = 16;

Node config_at(Node config, std::uint64_t seed, Index population) {
    substitute(config, "$seed", text(seed));
    substitute(*config.find("algorithm"), "bisect", text(population));
    config.set("seed", Node::scalar(text(seed), config.place));
    return config;
}

const Node* population_in(const Node& node) {
    const Node* found = node.find("population");
    for (auto item = node.items.begin(); found == nullptr && item != node.items.end(); ++item)
        found = population_in(*item);
    return found;
}

std::string population_of(const Registry& registry, const Node& algorithm) {
    const Registry::Entry* wrapper = registry.wrapper(Algorithm::kind, "population");
    if (wrapper != nullptr && algorithm.component_name() == wrapper->name) return "raced";
    const Node* population = population_in(algorithm);
    return population == nullptr ? "no setting" : "fixed at " + population->text;
}

void replace_text(Node& node, const std::string& old, const std::string& now) {
    if (node.text == old) node.text = now;
    for (Node& item : node.items) replace_text(item, old, now);
}

/// The config counts both as written, which holds for every seed, and as its presets filled it in.
std::uint64_t hash_of_inputs(Node config, const Node& filled, const Inputs& inputs, std::span<const double> reference) {
    config.erase("plugins");
    config.set("filled algorithm", *filled.find("algorithm"));
    if (filled.find("problem")->component_name() != config.find("problem")->component_name())
        config.set("filled problem", *filled.find("problem"));
    std::uint64_t sum = hash_of(reference.data(), reference.size_bytes());
    for (const auto& [path, hash] : inputs.files) {
        sum += plasmid_mix(hash);
        replace_text(config, path, text(hash));
    }
    const std::string yaml = write_yaml(config);
    return sum + hash_of(yaml.data(), yaml.size());
}

/// Sets each case up, so that a fault shows before the first run, and notes in the cell what that shows.
void try_cases(const Registry& registry, Cell& cell, std::uint64_t seed) {
    for (Case& one : cell.cases) {
        cell.bisects = substitute(*one.config.find("algorithm"), "bisect", "bisect");
        Node& stop = *one.config.find("stop");
        if (cell.bisects && stop.find("convergence") == nullptr)
            stop.set("convergence", Node::scalar("true", stop.place));
        const Run run(registry, config_at(one.config, seed, any_population), 1);
        const Place& place = one.config.find("problem")->place;
        const SpaceView space = run.gate().problem().space();
        cell.genes = space.length();
        const bool has_target = run.setup().settings().stop.target.has_value();
        if (std::exchange(cell.has_target, has_target) != has_target && &one != cell.cases.data())
            place.refuse(text("some instances have a target, but ", quote((has_target ? cell.cases[0] : one).label),
                              " has none. Give one to all, or to none."));
        const Node filled = run.setup().filled_config();
        cell.population = population_of(registry, *filled.find("algorithm"));
        if (space.objectives() > 2)
            place.refuse("a study compares problems with one objective or two, but this has more.");
        if (cell.reference.size() != (space.objectives() == 2 ? 2U : 0U))
            place.refuse(
                "a problem with two objectives, and no other, needs the point from which its hypervolume is "
                "measured, as `reference: [1.1, 1.1]`.");
        if (cell.bisects && !cell.has_target)
            place.refuse("a bisection needs to know success: give this problem a `target`.");
        one.inputs = hash_of_inputs(one.config, filled, Inputs::of(run, "."), cell.reference);
    }
}

bool works_in_the_open(const Registry& registry, Cell cell, std::uint64_t seed) {
    for (Case& one : cell.cases) one.config.erase("black_box");
    return guard(nullptr, [&] { try_cases(registry, cell, seed); }) == PLASMID_OK;
}

}  // namespace

Experiment::Experiment(const Registry& registry, Node file) {
    if (!file.is(Node::Type::map))
        file.place.refuse("an experiment must be a mapping with `problems` and `algorithms`, but is " + file.shown() +
                          ".");
    expect_keys(file, "an experiment",
                {"problems", "algorithms", "seeds", "seed", "stop", "black_box", "batch", "plugins", "data", "targets",
                 "publishers"});
    const Node* data = file.find("data");
    folder = data != nullptr ? path_in(*data) : fs::absolute(file.place.folder ? *file.place.folder : ".");
    if (data != nullptr && !fs::is_directory(folder))
        data->place.refuse("data must be a folder, but there is none at " + folder.string() + ".");
    set_folder(file, std::make_shared<const fs::path>(folder));
    add_defaults(file, registry.defaults("experiment"));
    publishers = file.find("publishers")->items;
    const PlainKeys plain = PlainKeys::from(registry, file, {"seeds", "seed", "targets"});
    seeds = plain.seeds;
    first_seed = plain.seed;

    Node shared = file;
    for (const char* key : {"problems", "algorithms", "data", "publishers"}) shared.erase(key);
    black_box_by_default = shared.find("black_box") == nullptr;
    if (black_box_by_default) shared.set("black_box", Node::scalar("true", file.place));
    if (shared.find("stop") == nullptr || shared.find("stop")->is(Node::Type::empty))
        shared.set("stop", Node::map(file.place));
    const Targets targets(plain.targets);
    CellMaker maker(registry, targets, seeds);
    for (const Node& entry : named(file, "problems")) {
        for (const Variant& settings : variants_of(shared, "sweep")) maker.add_cells(entry, file, settings, cells);
    }

    std::set<std::pair<std::string, std::string>> names;
    for (const Cell& cell : cells) {
        if (!names.emplace(cell.problem, cell.algorithm).second)
            file.place.refuse(text(quote(cell.algorithm), " on ", quote(cell.problem),
                                   " is listed twice. Give each a name of its own."));
    }
    for (Cell& cell : cells) {
        check_cell(registry, cell);
        if (!cell.has_target && !targets.empty())
            host().note(nullptr, text("The targets have no line for ", quote(cell.problem), ".").c_str());
    }
}

/// Adds the way out to the faults that a study invites.
void Experiment::check_cell(const Registry& registry, Cell& cell) const {
    const plasmid_status status = guard(nullptr, [&] { try_cases(registry, cell, first_seed); });
    if (status != PLASMID_BAD_INPUT) return check(status);
    std::string fault = host().last_error();
    if (fault.ends_with("but is a list.")) fault += " To try several values, write {sweep: [a, b]}.";
    if (black_box_by_default && works_in_the_open(registry, cell, first_seed)) fault += text(' ', black_box_note);
    throw BadInput(fault);
}

std::string Experiment::config_of(const Case& one, std::uint64_t seed, Index population) {
    return write_yaml(config_at(one.config, seed, population));
}

}  // namespace plasmid
