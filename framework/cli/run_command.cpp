#include <iostream>

#include "cli/commands.hpp"
#include "config/yaml.hpp"
#include "run/folder.hpp"
#include "run/result.hpp"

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
    if (arguments.has("out") && arguments.has("no-files"))
        throw BadInput("--out and --no-files contradict each other. Keep one.");
    const unsigned threads = arguments.threads();
    Registry registry;
    Run run(registry, arguments.config(registry), threads);
    platform::catch_interrupts();
    const std::filesystem::path folder = claim(arguments, run);
    run.search(folder);

    // The file comes first, since a closed pipe ends the program; and a full disk must not keep the best off the
    // screen.
    const std::string json = folder.empty() && !arguments.has("json") ? "" : result_json(run);
    const bool saved =
        folder.empty() || guard(nullptr, [&] { write_file(folder / "result.json", json); }) == PLASMID_OK;
    if (!saved) report(host().last_error());
    std::cout << (arguments.has("json") ? json : result_summary(run));
    if (!folder.empty() && !arguments.has("json")) std::cout << "saved in     " << folder.string() << '\n';
    std::cout.flush();

    if (!folder.empty() && arguments.has("json") && !arguments.has("out"))
        std::cerr << "Saved in " << folder.string() << '\n';
    if (run.stopped() == StopReason::seconds && run.setup().stops_by_default()) {
        std::cerr << text("With no stop rule, a run ends after ", run.setup().settings().stop.seconds.value_or(0),
                          " seconds. For a longer one, add `stop: {seconds: 60}` or pass --set stop.seconds=60.\n");
    }
    if (!run.fault().empty()) report(run.fault());
    if (!run.fault().empty() || !saved) return exit_failed;
    return run.stopped() == StopReason::interrupted ? exit_interrupted : exit_finished;
}

}  // namespace plasmid
