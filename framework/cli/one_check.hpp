#pragma once

#include <thread>

#include "check/checks.hpp"
#include "check/finding.hpp"
#include "cli/commands.hpp"
#include "config/yaml.hpp"

/// The child process of `plasmid check`, which makes one check and tells its verdict.
namespace plasmid::one_check {

/// The pseudo-check that loads the library, and whose verdict lists the others.
inline constexpr std::string_view loading = "library";
/// Starts the line on which a child gives its verdict, among whatever the plugin prints.
inline constexpr std::string_view marker = "verdict: ";

struct Verdict {
    std::string word;  ///< passed, failed or skipped.
    std::string message;
};

inline double timeout_of(const Arguments& arguments) {
    const std::string given = arguments.one("timeout").value_or("20");
    const auto seconds = parse_real(given);
    if (!seconds || *seconds <= 0 || *seconds > 1e6)
        throw BadInput("--timeout must be a number of seconds above 0, but is " + quote(given) + ".");
    return *seconds;
}

inline void announce(Verdict verdict) {
    std::ranges::replace(verdict.message, '\n', ' ');
    platform::write_error(text('\n', marker, verdict.word, ' ', verdict.message, '\n'));
}

inline Verdict perform(const Arguments& arguments, const std::string& only) {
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

inline ExitStatus perform_here(const Arguments& arguments, const std::string& only) {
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

}  // namespace plasmid::one_check
