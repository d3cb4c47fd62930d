#include "check/checks.hpp"

#include <iostream>
#include <map>
#include <set>

#include "check/example.hpp"
#include "check/finding.hpp"
#include "config/value.hpp"
#include "host/instances.hpp"

namespace plasmid {
namespace {

constexpr Index half = Trial::most_rounds / 2;

void check_texts(const plasmid_component& component) {
    expect(*component.summary != '\0', "descriptor", "it has no summary. Say in one line what it does.");
    for (const plasmid_parameter* parameter : entries(component.parameters)) {
        expect(*parameter->help != '\0', "descriptor", "the parameter ", quote(parameter->name),
               " has no help. Say in one line what it does.");
    }
}

/// The extremes that a parameter's declaration lets through, short of those that are only slow.
std::set<std::string> extremes(const plasmid_parameter& parameter) {
    if (parameter.type == PLASMID_BOOLEAN) return {"true", "false"};
    const auto choices = entries(parameter.choices);
    if (parameter.type != PLASMID_INTEGER && parameter.type != PLASMID_REAL) return {choices.begin(), choices.end()};
    std::set<std::string> values{"-1", "0", "1"};
    for (const double bound : {parameter.minimum, parameter.maximum}) {
        if (std::abs(bound) <= 100) values.insert(text(bound));
    }
    return values;
}

void check_bounds(const Example& example) {
    for (const plasmid_parameter* parameter : entries(example.component->parameters)) {
        for (const std::string& value : extremes(*parameter)) {
            Example extreme = example;
            extreme.recipe.set(parameter->name, Node::scalar(value, example.recipe.place));
            const std::string advice =
                text("Narrow the bounds of ", quote(parameter->name), ", or refuse the value with BadInput.");
            // If it crashes or hangs, this line is what the user gets.
            std::cout << "It was tried " << extreme.shown() << ". " << advice
                      << std::endl;  // NOLINT(performance-avoid-endl)
            std::optional<Trial> trial;
            const plasmid_status made = guard(nullptr, [&] { trial.emplace(extreme); });
            if (made == PLASMID_BAD_INPUT) continue;
            try {
                check(made);
                trial->rounds(0, 3);  // NOLINT(bugprone-unchecked-optional-access): check has thrown otherwise.
            } catch (const Finding& finding) {
                throw Finding{"bounds", text("with ", parameter->name, ": ", value, ", ", finding.advice, ' ', advice)};
            } catch (const Reported& fault) {
                expect(fault.status == PLASMID_BAD_INPUT, "bounds", "with ", parameter->name, ": ", value, ", ",
                       fault.what(), ' ', advice);
            }
        }
    }
}

void check_seed(const Example& example) {
    expect(Trial(example).rounds(0, 2 * half) == Trial(example, 2).rounds(0, 2 * half), "seed",
           "two instances answered the same calls differently. Draw only from the Random that you are given, keep "
           "nothing in static variables, and let nothing depend on threads or the clock.");
}

void check_state(const Example& example) {
    const char* advice = " List every member that changes between steps in `void state(auto& keep) { keep(...); }`.";
    Trial unbroken(example);
    Trial saved(example);
    if (unbroken.rounds(0, half) != saved.rounds(0, half)) throw Skipped{"mend \"seed\" first."};
    const std::vector<std::byte> bytes = instances::save([&](Archive& keep) { saved.state(keep); });
    Trial loaded(example);
    const plasmid_status status =
        guard(nullptr, [&] { instances::load(bytes, [&](Archive& keep) { loaded.state(keep); }); });
    expect(status == PLASMID_OK, "state", "it could not load what it had saved: ", host().last_error(),
           " Transfer the same things in both directions.");
    const std::string expected = unbroken.rounds(half, half);
    expect(saved.rounds(half, half) == expected, "state",
           "saving changed what it did next. Change nothing unless `keep.loading()`.");
    expect(loaded.rounds(half, half) == expected, "state", "an instance that was saved and loaded went on differently.",
           advice);
}

/// The rounds themselves look at spaces, indices and scores.
void check_rounds(const Example& example) { Trial(example).rounds(0, 2 * half); }

}  // namespace

Names checks_for(const plasmid_component& component) {
    static const std::map<std::string_view, Names> by_kind{{Problem::kind, {"indices"}},
                                                           {Algorithm::kind, {"space", "scores"}},
                                                           {LocalSearch::kind, {"space", "scores"}},
                                                           {Ranking::kind, {"scores"}},
                                                           {Selection::kind, {"indices"}},
                                                           {Model::kind, {"space"}},
                                                           {Crossover::kind, {"space"}},
                                                           {Mutation::kind, {"space"}},
                                                           {Replacement::kind, {"indices"}},
                                                           {Linkage::kind, {"indices"}},
                                                           {Evaluator::kind, {"scores"}}};
    Names names{"descriptor", "defaults"};
    if (const auto own = by_kind.find(component.kind); own != by_kind.end())
        names.insert(names.end(), own->second.begin(), own->second.end());
    names.insert(names.end(), {"bounds", "seed", "state"});
    if (instances::listed_extension(component, PLASMID_INCREMENTAL) != nullptr) names.emplace_back("incremental");
    if (std::string_view(component.kind) == Problem::kind && (component.flags & PLASMID_THREAD_SAFE) != 0)
        names.emplace_back("threads");
    return names;
}

void make_check(const std::string& name, const Registry& registry, const plasmid_component& component,
                const std::vector<Node>& configs) {
    if (name == "descriptor") return check_texts(component);
    static const std::map<std::string, void (*)(const Example&)> checks{{"bounds", check_bounds},
                                                                        {"seed", check_seed},
                                                                        {"state", check_state},
                                                                        {"incremental", check_incremental},
                                                                        {"threads", check_thread_safety}};
    const bool of_problem = name == "indices" && std::string_view(component.kind) == Problem::kind;
    const auto general = checks.contains(name) ? checks.at(name) : check_rounds;
    const Names own = checks_for(component);
    for (const Example& example : examples_for(registry, component, configs)) {
        try {
            if (name == "bounds") check_rounds(example);
            (of_problem ? check_problem_indices : general)(example);
        } catch (const Finding& finding) {
            const bool belongs_elsewhere = finding.check != name && std::ranges::count(own, finding.check) > 0;
            if (!belongs_elsewhere) throw Finding{name, text(finding.advice, " It was tried ", example.shown(), ".")};
            if (name != "defaults") throw Skipped{"mend " + quote(finding.check) + " first."};
        }
    }
}

}  // namespace plasmid
