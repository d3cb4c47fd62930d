#include <iostream>

#include "cli/search.hpp"
#include "config/yaml.hpp"
#include "run/checkpoint.hpp"
#include "run/folder.hpp"
#include "run/launch.hpp"
#include "run/stored_result.hpp"

namespace plasmid {
namespace {

bool keeps_rule(const Node& before, const Node& after, const std::string& name) {
    const auto rule = [&](const Node& config) {
        const Node* found = config.find("stop") == nullptr ? nullptr : config.find("stop")->find(name);
        return found == nullptr ? std::nullopt : std::optional(found->text);
    };
    return rule(before) && rule(before) == rule(after);
}

}  // namespace

ExitStatus resume_command(const Arguments& arguments) {
    Registry registry;
    const Launch launch(registry);
    if (launch.has_served()) return exit_finished;
    const unsigned threads = arguments.threads();
    const std::filesystem::path folder = arguments.words[0];
    if (!std::filesystem::exists(folder / "config.yaml"))
        throw BadInput("this is no run's folder, since it has no config.yaml.", folder.string());
    const std::shared_ptr<void> lock = lock_folder(folder);

    std::optional<Checkpoint> checkpoint = Checkpoint::read(folder);
    Node before = read_yaml(folder / "config.yaml", 1024);  // With its defaults, it is longer than the user's was.
    if (checkpoint) checkpoint->inputs().move_to(folder, before);
    const Node config = arguments.applied_to(before, registry);
    Run run(registry, config, threads, launch.lead(), Reading::stored);
    if (checkpoint) {
        checkpoint->inputs().check(config, run.setup(), arguments.has("accept-changes"));
        checkpoint->restore(run);
    }

    StoredResult stored(folder / "result.json");
    const std::string reason = stored.stopped();
    if (reason != "interrupted" && reason != "error" && (!arguments.has("set") || keeps_rule(before, config, reason))) {
        report(keeps_rule(before, config, reason)
                   ? text("This run has finished, by its rule for ", reason,
                          ". To extend it, change that, with --set stop.", reason, "=VALUE.")
                   : "This run has finished, with nothing left to try.");
        std::cout << (arguments.has("json") ? stored.json() : "Its result is in " + stored.file().string() + '\n');
        return exit_finished;
    }
    const StopRules& rules = run.setup().settings().stop;
    const auto refuse_if_past = [&](const std::string& rule, auto limit, auto reached) {
        if (limit && static_cast<double>(*limit) < std::max(stored.count(rule), static_cast<double>(reached)))
            throw BadInput(text("the run has spent more than ", *limit, ' ', rule, " already. Give a larger budget."));
    };
    refuse_if_past("evaluations", rules.evaluations, run.gate().spent());
    refuse_if_past("generations", rules.generations, run.generations());
    // A run may pass its own time limit by a moment.
    if (!keeps_rule(before, config, "seconds")) refuse_if_past("seconds", rules.seconds, run.seconds());

    // From here on the run counts as cut off, so that a kill cannot leave it looking finished.
    stored.set_stopped(StopReason::interrupted);
    write_file(folder / "config.yaml", write_yaml(run.setup().filled_config()));
    platform::catch_interrupts();
    return search_and_report(run, folder, arguments, &stored);
}

}  // namespace plasmid
