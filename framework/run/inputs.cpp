#include "run/inputs.hpp"

#include <fstream>
#include <plasmid/hash.hpp>

#include "config/yaml.hpp"

namespace plasmid {
namespace {

namespace fs = std::filesystem;

/// Of a part at a time, since a program may be large.
std::uint64_t hash_of_file(const fs::path& path) {
    std::uint64_t hash = 0;
    std::string part(std::size_t{1} << 16U, '\0');
    for (std::ifstream file(path, std::ios::binary); file.read(part.data(), std::ssize(part)) || file.gcount() > 0;)
        hash = plasmid_mix(hash + hash_of(part.data(), static_cast<std::size_t>(file.gcount())));
    return hash;
}

void gather(const Registry& registry, const Value& value, std::set<std::string>& paths) {
    if (value.type == PLASMID_FILE && fs::is_regular_file(value.text)) paths.insert(value.text);
    if (value.component != nullptr) {
        const fs::path& library = registry.find(value.component->kind, value.component->name)->file;
        if (library.parent_path() != bundled_folder()) paths.insert(fs::absolute(library).string());
    }
    for (const plasmid_value* item : std::span(value.items, value.count)) gather(registry, Value::of(item), paths);
}

std::uint64_t hash_of_space(SpaceView space) {
    std::uint64_t hash =
        hash_of(std::array{space.abi()->type, space.length(), space.objectives()}.data(), 3 * sizeof(Index));
    if (space.is(spaces::integers)) hash += hash_of(space.abi()->cardinalities, space.length() * sizeof(Index));
    if (space.is(spaces::reals))
        hash += hash_of(space.abi()->lower, space.length() * sizeof(double)) +
                3 * hash_of(space.abi()->upper, space.length() * sizeof(double));
    return hash;
}

/// Without what a resumed run may set anew.
Node fixed_part(Node config, const plasmid_component& problem) {
    for (const char* key : {"stop", "checkpoint", "evaluator"}) config.erase(key);
    for (const plasmid_parameter* parameter : entries(problem.parameters)) {
        if ((parameter->flags & PLASMID_ADJUSTABLE) != 0) config.find("problem")->erase(parameter->name);
    }
    return config;
}

}  // namespace

Inputs Inputs::of(const Run& run, const fs::path& folder) {
    const Setup& setup = run.setup();
    const DefinedProblem& problem = setup.gate().problem();
    std::set<std::string> paths;
    gather(setup.registry(), setup.checked(), paths);
    for (const char* path : entries(problem.costly() == nullptr ? nullptr : problem.costly()->files))
        paths.insert(path);
    Inputs inputs{fs::canonical(folder).string(),
                  run.algorithm_name,
                  write_yaml(setup.filled_config()),
                  hash_of_space(problem.space()),
                  {}};
    for (const std::string& path : paths) inputs.files.push_back({path, hash_of_file(path)});
    return inputs;
}

void Inputs::move_to(const fs::path& folder, Node& now) {
    fs::path from = home;
    fs::path to = fs::canonical(folder);
    for (; from.has_relative_path() && from.filename() == to.filename(); to = to.parent_path())
        from = from.parent_path();
    const auto follow = [&](std::string& path) {
        std::error_code no_path;
        if (!fs::path(path).is_absolute() || fs::exists(path, no_path)) return;
        const fs::path moved = (to / fs::path(path).lexically_relative(from)).lexically_normal();
        if (fs::exists(moved, no_path)) path = moved.string();
    };
    const std::function<void(Node&)> follow_all = [&](Node& node) {
        follow(node.text);
        std::ranges::for_each(node.items, follow_all);
    };
    Node before = parse_yaml(config, "the checkpoint's config");
    follow_all(before);
    follow_all(now);
    config = write_yaml(before);
    for (Fingerprint& file : files) follow(file.path);
}

void Inputs::check(const Node& now, const Setup& setup, bool accepts_changes) const {
    const plasmid_component& problem = *setup.gate().problem().instance().component;
    const Node before = fixed_part(parse_yaml(config, "the checkpoint's config"), problem);
    const Node after = fixed_part(now, problem);
    for (const Node& item : after.items) {
        const Node* old = before.find(item.key);
        if (old != nullptr && write_flow_yaml(*old) == write_flow_yaml(item)) continue;
        const bool acceptable = item.key == "problem" || item.key == "plugins";
        if (acceptable && accepts_changes) continue;
        item.place.refuse(
            text(quote(item.key), " differs from what the run began with, so it could not go on as it would have. ",
                 acceptable ? "Pass --accept-changes to go on all the same." : "Start a new run for that."));
    }
    if (after.items.size() != before.items.size()) now.place.refuse("a key that the run began with is gone.");
    for (const auto& [path, hash] : files) {
        if (!accepts_changes && hash_of_file(path) != hash)
            throw BadInput(
                "this file has changed since the run began, so its scores may no longer hold. Restore it, or pass "
                "--accept-changes to go on with old and new scores mixed.",
                path);
    }
    if (space != hash_of_space(setup.gate().problem().space()))
        now.place.refuse("the problem now has other genes than the run began with. Start a new run.");
}

}  // namespace plasmid
