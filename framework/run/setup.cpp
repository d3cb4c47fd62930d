#include "run/setup.hpp"

#include <plasmid/reader.hpp>
#include <random>

#include "config/checker.hpp"
#include "config/scalar.hpp"
#include "host/faults.hpp"

namespace plasmid {
namespace {

/// Lets one item on its own, or nothing, stand for a list.
Node& list_at(Node& config, const std::string& key) {
    Node list{Node::Type::list, config.place};
    if (const Node* given = config.find(key)) {
        if (given->is(Node::Type::list)) list = *given;
        if (given->is(Node::Type::scalar) || given->is(Node::Type::map)) list.items = {*given};
    }
    return config.set(key, std::move(list));
}

}  // namespace

void add_defaults(Node& config, const Node& defaults) {
    for (Node fallback : defaults.items) {
        fallback.attribute_to(config.place);
        const std::string key = fallback.key;
        if (fallback.is(Node::Type::list)) {
            std::vector<Node>& listed = list_at(config, key).items;
            std::erase_if(fallback.items, [&](const Node& usual) {
                return std::ranges::count(listed, usual.component_name(), &Node::component_name) > 0;
            });
            listed.insert(listed.begin(), fallback.items.begin(), fallback.items.end());
        } else {
            const Node* given = config.find(key);
            config.set(key, given == nullptr || given->is_word("none") ? std::move(fallback)
                                                                       : merge(std::move(fallback), *given));
        }
    }
}

void load_plugins(Registry& registry, Node& config, const Names& more) {
    std::vector<Node>& listed = list_at(config, "plugins").items;
    for (const std::string& path : more) listed.push_back(Node::scalar(path, {"--plugin"}));
    for (Node& item : listed) {
        if (!item.is(Node::Type::scalar) || item.text.empty())
            item.place.refuse("a plugin must be a path, but is " + item.shown() + ".");
        std::filesystem::path path = path_in(item);
        // Without its ending, one config serves every platform.
        if (!path.has_extension() && !std::filesystem::exists(path)) path += platform::library_extension;
        if (!std::filesystem::exists(path)) item.place.refuse("there is no plugin " + path.string() + ". Is it built?");
        registry.add(path);
        item.text = path.string();
    }
}

Setup::Setup(const Registry& registry, Node config, unsigned threads, Reading reading)
    : services_(registry, threads), problem_scope_(services_), search_scope_(services_) {
    pose_problem(config);
    if (reading == Reading::problem_only) return;
    complete(config, reading);
    checked_ = check_value(registry, search_scope_.space, Settings::declaration(), config);
    std::vector<plasmid_instance*> no_parts;
    Reader(context(), *checked_, no_parts).read(settings_, *checked_);
    if (settings_.stop.target && search_scope_.space->objectives > 1) {
        config.find("stop")->place.refuse("a target needs a problem with one objective, but this has several.");
    }
    search_scope_.black_box = settings_.black_box;
    search_scope_.batch = settings_.batch;
}

void Setup::pose_problem(Node& config) {
    const std::string example = "as in `problem: {type: onemax, length: 100}`.";
    if (!config.is(Node::Type::map))
        config.place.refuse("a config must be a mapping, " + example + " This is " + config.shown() + ".");
    check_keys(config, Settings::declaration().fields, "the config");
    const Node* node = config.find("problem");
    if (node == nullptr) config.place.refuse("the config needs a \"problem\", " + example);

    const Value::Pointer recipe = check_recipe(services_.registry, nullptr, Problem::kind, *node);
    for (const plasmid_parameter* parameter : entries(recipe->component->parameters)) {
        const bool open = (parameter->flags & PLASMID_FOLLOWS_ALGORITHM) != 0 && node->find(parameter->name) == nullptr;
        if (open && pose_to_suit_algorithm(config, *parameter)) return;
    }
    pose(*recipe);
}

void Setup::pose(const Value& recipe) {
    search_scope_.gate.reset();
    problem_ = Recipe<Problem>{&recipe}.make(Context(&problem_scope_));
    const faults::DefaultPlace place(recipe.place);
    search_scope_.pose(*problem_.abi());
}

bool Setup::pose_to_suit_algorithm(Node& config, const plasmid_parameter& choice) {
    const Node& usual = *registry().defaults("config").find("algorithm");
    const Node* given = config.find("algorithm");
    const Node algorithm = given == nullptr ? usual : merge(usual, *given);
    const Node* black_box = config.find("black_box");
    if (algorithm.component_name() == usual.component_name() &&
        (black_box == nullptr || parse_boolean(black_box->text) != 1))
        return false;
    Node problem = *config.find("problem");
    problem.spell_out();
    for (const char* word : entries(choice.choices)) {
        problem.set(choice.name, Node::scalar(word, problem.place));
        pose(*check_recipe(registry(), nullptr, Problem::kind, problem));
        if (misfits(registry(), search_scope_.space, Algorithm::kind, algorithm)) continue;
        config.set("problem", problem);
        return true;
    }
    return false;
}

void Setup::complete(Node& config, Reading reading) {
    Node defaults = services_.registry.defaults("config");
    if (reading == Reading::stored) defaults.erase("observers");
    add_defaults(config, defaults);
    if (config.find("seed") == nullptr) config.set("seed", Node::scalar(text(std::random_device{}()), config.place));

    if (config.find("stop") == nullptr) config.set("stop", Node::map(config.place));
    Node& stop = *config.find("stop");
    if (stop.is(Node::Type::empty)) stop.spell_out();
    if (!stop.is(Node::Type::map)) return;
    // `seconds: none` is the one way to ask for a run without a limit.
    stops_by_default_ = std::ranges::none_of(stop.items, [](const Node& rule) {
        return rule.key == "seconds" || (rule.key != "target" && rule.key != "convergence" && !rule.is_word("none"));
    });
    if (stops_by_default_ && gate().problem().costly() != nullptr) {
        // No default could be right for a program that may take seconds or days.
        if (std::ranges::all_of(stop.items,
                                [](const Node& rule) { return rule.is_word("none") || rule.is_word("false"); }))
            stop.place.refuse(
                "this problem's evaluations are costly, so the config must say when to stop, as in `stop: "
                "{evaluations: 1000}`.");
        stops_by_default_ = false;
    }
    if (stops_by_default_) add_defaults(stop, services_.registry.defaults("stop"));
    if (stop.find("target") == nullptr) {
        const auto optimum = gate().problem().optimum();
        stop.set("target", Node::scalar(optimum ? text(*optimum) : "none", stop.place));
    }
}

}  // namespace plasmid
