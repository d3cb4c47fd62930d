#include "cli/search.hpp"

#include <iostream>

#include "run/checkpoint.hpp"
#include "run/folder.hpp"
#include "run/result.hpp"
#include "run/stored_result.hpp"
#include "run/summary.hpp"

namespace plasmid {
namespace {

void search(Run& run, const std::filesystem::path& folder) {
    if (folder.empty()) return run.search();
    Inputs inputs = Inputs::of(run, folder);
    bool failing = false;
    // The search is worth more than a checkpoint, so it goes on without one.
    const auto save = [&] {
        const bool failed_before =
            std::exchange(failing, guard(nullptr, [&] { Checkpoint::write(folder, inputs, run); }) != PLASMID_OK);
        if (failing && !failed_before)
            report(text("No checkpoint was saved, and the last one stays: ", host().last_error()));
    };
    save();
    run.search(folder, save);
}

}  // namespace

ExitStatus search_and_report(Run& run, const std::filesystem::path& folder, const Arguments& arguments,
                             StoredResult* stored) {
    search(run, folder);

    // The file comes first, since an observer or a closed pipe may end the program; and a full disk must not keep the
    // best off the screen.
    const std::string json = folder.empty() && !arguments.has("json") ? "" : result_json(run);
    const bool behind = stored != nullptr && stored->is_ahead_of(run);
    const auto save = [&] {
        if (behind) return stored->set_stopped(run.stopped());
        write_file(folder / "result.json", json);
        for (const auto& [name, content] : result_files(run)) write_file(folder / name, content);
    };
    const bool saved = folder.empty() || guard(nullptr, save) == PLASMID_OK;
    const std::string unsaved = saved ? "" : host().last_error();
    run.tell_end(!behind);
    if (!saved) report(unsaved);
    std::cout << (arguments.has("json") ? json : summary_text(run));
    if (!folder.empty() && !arguments.has("json")) std::cout << "saved in     " << folder.string() << '\n';
    std::cout.flush();

    if (behind) report("The run had got further before, so result.json and the report keep the best from then.");
    if (!run.late_fault().empty()) report(run.late_fault());
    if (!run.fault().empty()) report(run.fault());
    if (!run.fault().empty() || !run.late_fault().empty() || !saved) return exit_failed;
    if (run.stopped() != StopReason::interrupted) return exit_finished;
    if (!folder.empty()) report("To go on: plasmid resume " + folder.string());
    return exit_interrupted;
}

}  // namespace plasmid
