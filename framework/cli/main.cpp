#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <plasmid/error.hpp>

#include "cli/commands.hpp"
#include "host/crash.hpp"
#include "host/host_table.hpp"
#include "study/runner.hpp"

namespace plasmid {
namespace {

struct Command {
    std::string name;
    Names words;  ///< As the help shows them; an optional one is in brackets.
    const char* summary;
    ExitStatus (*perform)(const Arguments&);
    std::vector<Option> options;
};

std::vector<Command> commands() {
    const Option set{"set", "PATH=VALUE", "Change one value of the config, as stop.seconds=5", true};
    const Option plugin{"plugin", "PATH", "Also load this library, or folder of libraries", true};
    return {
        {"run",
         {"CONFIG"},
         "Search as a YAML file says",
         run_command,
         {set,
          {"seed", "N", "Use this seed instead of the config's"},
          {"threads", "N", "Use at most N threads; by default, every core. The result is the same"},
          {"out", "DIR", "Write into this new or empty folder; by default, a new one under runs/"},
          {"no-files", nullptr, "Write no files"},
          {"json", nullptr, "Print the result as JSON"},
          plugin}},
        {"resume",
         {"DIR"},
         "Go on with a run that was cut off, or extend one that has finished",
         resume_command,
         {{"set", "PATH=VALUE", "Change a stop rule, as stop.evaluations=1e6, or the workers", true},
          {"threads", "N", "Use at most N threads; by default, every core. The result is the same"},
          {"json", nullptr, "Print the result as JSON"},
          {"accept-changes", nullptr, "Go on although a data file, a plugin or a worker's script has changed"}}},
        {"evaluate",
         {"CONFIG"},
         "Score the genomes on standard input, one a line, and print one JSON score a line",
         evaluate_command,
         {set, plugin}},
        {"compare",
         {"EXPERIMENT"},
         "Run algorithms on problems over many seeds, and compare them",
         compare_command,
         {{"out", "DIR", "The study's folder. If it holds this study, only the missing runs are made"},
          {"set", "PATH=VALUE", "Change one value of the experiment, as seeds=5", true},
          {"threads", "N", "Make at most N runs at once; by default, one for each core"},
          {"json", nullptr, "Print the findings as JSON"},
          plugin}},
        {"list",
         {"[KIND]"},
         "List the components and presets",
         list_command,
         {{"json", nullptr, "Print them as JSON, with their parameters"},
          {"markdown", nullptr, "Print them as a reference page"},
          plugin}},
        {"describe", {"NAME"}, "Show the parameters of a component or a preset", describe_command, {plugin}},
        {"schema", {}, "Print a JSON Schema of configs, for editors", schema_command, {plugin}},
        {"new",
         {"KIND", "NAME"},
         "Write a small plugin project that works as it stands",
         new_command,
         {{"dir", "DIR", "The new project's folder; by default ./NAME"}}},
        {"check",
         {"LIBRARY"},
         "Test a plugin against the ABI's contract",
         check_command,
         {{"config", "FILE", "Take the components' parameters from this config", true},
          {"timeout", "SECONDS", "For each check; by default 20"},
          {"only", "KIND/NAME:CHECK", "Run one check in this process, as under a debugger"},
          plugin}},
    };
}

std::string usage(const Command& command) {
    return text(command.name, command.words.empty() ? "" : " ", joined(command.words, " "));
}

std::string overview() {
    std::string help =
        "Plasmid optimises with genetic and estimation-of-distribution algorithms.\n\nUsage: plasmid COMMAND "
        "[OPTIONS]\n\n";
    for (const Command& command : commands()) help += fmt::format("  {:<19} {}\n", usage(command), command.summary);
    return help +
           "\n`plasmid COMMAND --help` shows a command's options, and `plasmid --version` the version.\n"
           "Exit status: 0 finished, 1 failed, 2 bad input, 130 interrupted.\n";
}

std::string help_of(const Command& command) {
    std::string help = text("Usage: plasmid ", usage(command), " [OPTIONS]\n\n", command.summary, ".\n\n");
    for (const Option& option : command.options) {
        const std::string form = text("--", option.name, option.value == nullptr ? "" : text(' ', option.value));
        help += fmt::format("  {:<18} {}{}\n", form, option.help, option.repeats ? " (may be repeated)" : "");
    }
    return help;
}

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

ExitStatus perform(const Command& command, const Names& words) {
    if (std::ranges::any_of(words, asks_for_help)) {
        std::cout << help_of(command);
        return exit_finished;
    }
    const Arguments arguments = parse_arguments(words, command.options);
    const std::size_t given = arguments.words.size();
    const std::string form = " Usage: plasmid " + usage(command) + " [OPTIONS]";
    if (given > command.words.size())
        throw BadInput("there is a word too many: " + quote(arguments.words[command.words.size()]) + "." + form);
    if (given < command.words.size() && !command.words[given].starts_with('['))
        throw BadInput(command.words[given] + " is missing." + form);
    return command.perform(arguments);
}

ExitStatus dispatch(Names words) {
    if (words.empty()) {
        std::cerr << overview();
        return exit_bad_input;
    }
    if (words[0] == runner_command) {
        serve_runs();
        return exit_finished;
    }
    if (words[0] == "help" && words.size() > 1) words = {words[1], "--help"};
    if (asks_for_help(words[0]) || words[0] == "help" || words[0] == "--version") {
        std::cout << (words[0] == "--version"
                          ? text("plasmid " PLASMID_VERSION " (plugin ABI ", PLASMID_ABI_VERSION, ")\n")
                          : overview());
        return exit_finished;
    }
    Names names;
    for (const Command& command : commands()) {
        if (command.name == words[0]) return perform(command, {words.begin() + 1, words.end()});
        names.push_back(command.name);
    }
    throw BadInput("there is no command " + quote(words[0]) + ". " + suggestion(words[0], names));
}

}  // namespace

void report(const std::string& message) { std::cerr << message << '\n'; }

}  // namespace plasmid

int main(int count, char** words) {
    using namespace plasmid;
    std::ios::sync_with_stdio(false);
    ExitStatus status = exit_bad_input;
    host_table();
    crash::report_from_now_on();
    if (guard(nullptr, [&] { status = dispatch({words + 1, words + count}); }) != PLASMID_OK)
        report(host().last_error());
    if (std::cout.flush()) return status;
    report("cannot write to standard output.");
    return exit_failed;
}
