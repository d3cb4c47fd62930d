#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/search.hpp"
#include "config/yaml.hpp"
#include "run/checkpoint.hpp"
#include "run/folder.hpp"
#include "run/launch.hpp"
#include "run/result.hpp"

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
    Node before = read_yaml(folder / "config.yaml");
    if (checkpoint) checkpoint->inputs().move_to(folder, before);
    const Node config = arguments.applied_to(before, registry);
    Run run(registry, config, threads, launch.lead(), Reading::stored);
    if (checkpoint) {
        checkpoint->inputs().check(config, run.setup(), arguments.has("accept-changes"));
        checkpoint->restore(run);
    }

    const std::string stored = std::filesystem::exists(folder / "result.json") ? read_file(folder / "result.json") : "";
    auto result = nlohmann::ordered_json::parse(stored, nullptr, false);
    if (!result.is_object()) result = {{"stopped", "interrupted"}};
    const std::string reason = result.value("stopped", "");
    if (reason != "interrupted" && reason != "error" && (!arguments.has("set") || keeps_rule(before, config, reason))) {
        report(keeps_rule(before, config, reason)
                   ? text("This run has finished, by its rule for ", reason,
                          ". To extend it, change that, with --set stop.", reason, "=VALUE.")
                   : "This run has finished, with nothing left to try.");
        std::cout << (arguments.has("json") ? stored : "Its result is in " + (folder / "result.json").string() + '\n');
        return exit_finished;
    }
    const auto evaluations = result.value("evaluations", std::uint64_t{0});
    if (const auto budget = run.setup().settings().stop.evaluations;
        budget && *budget < std::max(evaluations, run.gate().spent()))
        throw BadInput(text("the run has spent more than ", *budget, " evaluations already. Give a larger budget."));

    // From here on the run counts as cut off, so that a kill cannot leave it looking finished.
    if (!stored.empty()) {
        result["stopped"] = "interrupted";
        write_file(folder / "result.json", result.dump() + '\n');
    }
    write_file(folder / "config.yaml", write_yaml(run.setup().filled_config()));
    platform::catch_interrupts();
    const std::uint64_t scores = evaluations + result.value("partial_evaluations", std::uint64_t{0});
    const ExitStatus status = search_and_report(run, folder, arguments, scores);
    if (run.gate().scores() < scores) {
        result["stopped"] = stop_name(run.stopped());
        write_file(folder / "result.json", result.dump() + '\n');
    }
    return status;
}

}  // namespace plasmid
