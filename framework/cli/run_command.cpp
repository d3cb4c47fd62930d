#include <iostream>

#include "cli/search.hpp"
#include "config/yaml.hpp"
#include "run/folder.hpp"
#include "run/launch.hpp"

namespace plasmid {
namespace {

/// Empty under --no-files.
std::filesystem::path claim(const Arguments& arguments, const Run& run) {
    if (arguments.has("no-files")) return {};
    const std::string config = write_yaml(run.setup().filled_config());
    const auto chosen = arguments.one("out");
    if (!chosen) return claim_new_folder(std::filesystem::path(arguments.words[0]).stem().string(), config);
    claim_folder(*chosen, config);
    return *chosen;
}

}  // namespace

ExitStatus run_command(const Arguments& arguments) {
    Registry registry;
    const Launch launch(registry);
    if (launch.has_served()) return exit_finished;
    if (arguments.has("out") && arguments.has("no-files"))
        throw BadInput("--out and --no-files contradict each other. Keep one.");
    const unsigned threads = arguments.threads();
    Run run(registry, arguments.config(registry), threads, launch.lead());
    platform::catch_interrupts();
    const std::filesystem::path folder = claim(arguments, run);
    const std::shared_ptr<void> lock = folder.empty() ? nullptr : lock_folder(folder);
    const ExitStatus status = search_and_report(run, folder, arguments);

    if (!folder.empty() && arguments.has("json") && !arguments.has("out"))
        std::cerr << "Saved in " << folder.string() << '\n';
    if (run.stopped() == StopReason::seconds && run.setup().stops_by_default()) {
        std::cerr << text("With no limit on its time or work, a run ends after ",
                          run.setup().settings().stop.seconds.value_or(0),
                          " seconds. For a longer one, add `stop: {seconds: 60}` or pass --set stop.seconds=60.\n");
    }
    return status;
}

}  // namespace plasmid
