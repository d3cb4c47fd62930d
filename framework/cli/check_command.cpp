#include <fmt/core.h>

#include <iostream>
#include <sstream>
#include <thread>

#include "check/checks.hpp"
#include "check/finding.hpp"
#include "cli/commands.hpp"
#include "config/yaml.hpp"
#include "platform/child_process.hpp"

namespace plasmid {
namespace {

/// The pseudo-check that loads the library, and whose verdict lists the others.
constexpr std::string_view loading = "library";
/// Starts the line on which a child gives its verdict, among whatever the plugin prints.
constexpr std::string_view marker = "verdict: ";

struct Verdict {
    std::string word;  ///< passed, failed or skipped.
    std::string message;
};

double timeout_of(const Arguments& arguments) {
    const std::string given = arguments.one("timeout").value_or("20");
    const auto seconds = parse_real(given);
    if (!seconds || *seconds <= 0 || *seconds > 1e6)
        throw BadInput("--timeout must be a number of seconds above 0, but is " + quote(given) + ".");
    return *seconds;
}

void announce(Verdict verdict) {
    std::ranges::replace(verdict.message, '\n', ' ');
    platform::write_error(text('\n', marker, verdict.word, ' ', verdict.message, '\n'));
}

Verdict perform(const Arguments& arguments, const std::string& only) {
    Registry registry = arguments.registry();
    const std::filesystem::path library = std::filesystem::canonical(arguments.words[0]);
    registry.add(library);
    std::vector<Node> configs;
    for (const std::string& file : arguments.all("config")) configs.push_back(read_yaml(file));

    Names ids;
    for (const Registry::Entry& entry : registry.entries()) {
        if (entry.component == nullptr || !std::filesystem::equivalent(entry.file, library)) continue;
        for (const std::string& name : checks_for(*entry.component)) {
            if (ids.emplace_back(text(entry.kind, '/', entry.name, ':', name)) != only) continue;
            make_check(name, registry, *entry.component, configs);
            return {"passed", ""};
        }
    }
    if (only != loading) return {"failed", "there is no check " + quote(only) + ". " + suggestion(only, ids)};
    return ids.empty() ? Verdict{"failed", "it exports no components. List them in PLASMID_EXPORT."}
                       : Verdict{"passed", joined(ids, " ")};
}

ExitStatus perform_here(const Arguments& arguments, const std::string& only) {
    if (arguments.has("timeout")) {
        std::thread([seconds = timeout_of(arguments)] {
            std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
            platform::write_error(
                text("\nIt did not finish within ", seconds, " s. If it is slow and not stuck, raise --timeout.\n"));
            std::_Exit(exit_failed);
        }).detach();
    }
    Verdict verdict;
    const plasmid_status status = guard(nullptr, [&] {
        try {
            verdict = perform(arguments, only);
        } catch (const Finding& finding) {
            verdict = {"failed", finding.advice};
        } catch (const Skipped& skipped) {
            verdict = {"skipped", skipped.reason};
        }
    });
    if (status != PLASMID_OK) verdict = {"failed", host().last_error()};
    announce(verdict);
    return verdict.word == "failed" ? exit_failed : exit_finished;
}

Verdict perform_in_child(const Arguments& arguments, std::string_view only) {
    Names words{"check", std::filesystem::absolute(arguments.words[0]).string(), text("--only=", only),
                text("--timeout=", timeout_of(arguments))};
    for (const char* option : {"config", "plugin"}) {
        for (const std::string& value : arguments.all(option)) words.push_back(text("--", option, '=', value));
    }
    std::istringstream output(run_self(words));
    Names lines;
    for (std::string line; std::getline(output, line);) {
        if (line.ends_with('\r')) line.pop_back();
        if (line.starts_with(marker)) {
            const std::size_t space = line.find(' ', marker.size());
            return {line.substr(marker.size(), space - marker.size()), line.substr(space + 1)};
        }
        if (!line.empty()) lines.push_back(line);
    }
    // A crash or a hang: the last lines tell which, and what was being tried.
    lines.erase(lines.begin(), lines.end() - std::min<std::ptrdiff_t>(2, std::ssize(lines)));
    std::ranges::reverse(lines);
    return {"failed", text(lines.empty() ? "it ended the process, which a plugin must never do." : joined(lines, " "),
                           " To debug it, add --only ", only)};
}

}  // namespace

ExitStatus check_command(const Arguments& arguments) {
    if (!std::filesystem::is_regular_file(arguments.words[0]))
        throw BadInput("there is no such library. Is it built?", arguments.words[0]);
    for (const std::string& file : arguments.all("config")) read_yaml(file);
    if (const auto only = arguments.one("only")) return perform_here(arguments, *only);

    const Verdict loaded = perform_in_child(arguments, loading);
    if (loaded.word != "passed") {
        std::cout << "failed   descriptor   " << loaded.message << '\n';
        return exit_bad_input;
    }
    std::map<std::string, int> counts;
    bool usable = true;
    std::istringstream ids(loaded.message);
    for (std::string id; ids >> id;) {
        const std::string name = id.substr(id.find(':') + 1);
        if (name == "descriptor") {
            std::cout << id.substr(0, id.find(':')) << '\n';
            usable = true;
        }
        const Verdict verdict = usable ? perform_in_child(arguments, id) : Verdict{"skipped", ""};
        if (name == "defaults") usable = verdict.word == "passed";
        ++counts[verdict.word];
        std::cout << fmt::format("  {:<8} {}", verdict.word,
                                 verdict.message.empty() ? name : fmt::format("{:<12} {}", name, verdict.message))
                  << '\n'
                  << std::flush;
    }
    std::cout << text("Checks: ", counts["passed"], " passed; ", counts["failed"], " failed; ", counts["skipped"],
                      " skipped.\n");
    return counts["failed"] == 0 ? exit_finished : exit_failed;
}

}  // namespace plasmid
