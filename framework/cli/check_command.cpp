#include <fmt/core.h>

#include <iostream>
#include <sstream>

#include "cli/one_check.hpp"
#include "platform/child_process.hpp"

namespace plasmid {
namespace {

using namespace one_check;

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
