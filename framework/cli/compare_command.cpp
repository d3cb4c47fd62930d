#include <iostream>

#include "cli/commands.hpp"
#include "config/checker.hpp"
#include "config/yaml.hpp"
#include "run/folder.hpp"
#include "run/launch.hpp"
#include "study/findings.hpp"
#include "study/runner.hpp"

namespace plasmid {
namespace {

namespace fs = std::filesystem;

void prepare(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    const bool free = !error && (fs::is_empty(folder, error) || fs::exists(folder / "outcomes"));
    if (error) throw BadInput("cannot write this folder: " + error.message() + ".", folder.string());
    if (!free) throw BadInput("this folder holds something other than a study. Choose a new one.", folder.string());
}

/// Takes the runs out of the findings, and tells of those that failed. Returns whether any did not.
bool drop_runs(Json& findings) {
    bool any = false;
    for (Json& cell : findings["cells"]) {
        any = any || cell["errors"] != cell["runs"];
        const Json& runs = cell["each_run"];
        const auto failed = std::ranges::find_if(runs, [](const Json& run) { return run.contains("error"); });
        if (failed != runs.end())
            report(text(cell["errors"].dump(), " of the runs of ", cell["algorithm"].dump(), " on ",
                        cell["problem"].dump(), " failed. With seed ", (*failed)["seed"].dump(), ": ",
                        (*failed)["error"].get<std::string>()));
        cell.erase("each_run");
    }
    return any;
}

}  // namespace

ExitStatus compare_command(const Arguments& arguments) {
    Registry registry;
    Runner runner;
    const Launch launch(registry, [&](std::string_view job) { return runner.perform(job); });
    if (launch.has_served()) return exit_finished;
    if (!arguments.has("out"))
        throw BadInput("--out is missing: the folder for the study. If it holds one already, that goes on.");
    const unsigned processes = arguments.threads();
    const Node file = arguments.config(registry);
    const Experiment experiment(registry, file);
    Services services(registry, 1);
    Scope scope(services);
    std::vector<Publisher> publishers;
    publishers.reserve(experiment.publishers.size());
    for (const Node& node : experiment.publishers)
        publishers.push_back(
            Recipe<Publisher>{check_recipe(registry, nullptr, Publisher::kind, node).get()}.make(Context(&scope)));

    const fs::path folder = *arguments.one("out");
    prepare(folder);
    const std::shared_ptr<void> lock = lock_folder(folder);
    Outcomes outcomes(folder / "outcomes");
    Study study(experiment, outcomes);
    if (!outcomes.empty() && !study.has_begun())
        throw BadInput("this folder holds a study that shares no cell with this one. Choose a new folder.",
                       folder.string());
    platform::catch_interrupts();
    ExitStatus status = exit_failed;
    const auto conduct = [&] {
        Node saved = file;
        saved.set("data", {Node::Type::scalar, {}, experiment.folder.string(), true});
        write_file(folder / "experiment.yaml", write_yaml(saved));
        if (!study.complete(registry, processes, launch.lead())) {
            report("The finished runs are saved. The same command goes on with the others.");
            status = exit_interrupted;
            return;
        }
        Json findings = findings_of(experiment, study, outcomes);
        findings["experiment"] = write_yaml(file);
        const std::string whole = json_line(findings);
        findings.erase("experiment");
        const bool any = drop_runs(findings);
        std::cout << (arguments.has("json")
                          ? json_line(findings) + '\n'
                          : text(findings_table(findings), experiment.black_box_by_default ? black_box_note : "",
                                 "\nSaved in ", folder.string(), '\n'));
        if (any) status = exit_finished;
        for (const Publisher& publisher : publishers) {
            if (guard(nullptr, [&] { publisher.publish(whole, folder.string()); }) == PLASMID_OK) continue;
            report(host().last_error());
            status = exit_failed;
        }
    };
    if (guard(nullptr, conduct) != PLASMID_OK) report(host().last_error());
    return status;
}

}  // namespace plasmid
