#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/search.hpp"
#include "config/yaml.hpp"
#include "run/checkpoint.hpp"
#include "run/folder.hpp"
#include "run/launch.hpp"

namespace plasmid {

ExitStatus resume_command(const Arguments& arguments) {
    Registry registry;
    const Launch launch(registry);
    if (launch.has_served()) return exit_finished;
    const unsigned threads = arguments.threads();
    const std::filesystem::path folder = arguments.words[0];
    if (!std::filesystem::exists(folder / "config.yaml"))
        throw BadInput("this is no run's folder, since it has no config.yaml.", folder.string());
    const std::shared_ptr<void> lock = lock_folder(folder);

    const std::optional<Checkpoint> checkpoint = Checkpoint::read(folder);
    Arguments with_config = arguments;
    with_config.words[0] = (folder / "config.yaml").string();
    const Node config = with_config.config(registry);
    Run run(registry, config, threads, launch.lead());
    if (checkpoint) {
        checkpoint->inputs().check(config, run.setup(), arguments.has("accept-changes"));
        checkpoint->restore(run);
    }

    const std::string stored = std::filesystem::exists(folder / "result.json") ? read_file(folder / "result.json") : "";
    auto result = nlohmann::ordered_json::parse(stored, nullptr, false);
    if (!result.is_object()) result = {{"stopped", "interrupted"}};
    if (!arguments.has("set") && result["stopped"] != "interrupted" && result["stopped"] != "error") {
        report("This run has finished. To extend it, pass a later stop rule, such as --set stop.evaluations=N.");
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
    return search_and_report(run, folder, arguments,
                             evaluations + result.value("partial_evaluations", std::uint64_t{0}));
}

}  // namespace plasmid
