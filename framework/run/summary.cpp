#include "run/summary.hpp"

#include <fmt/core.h>

#include <plasmid/genome_text.hpp>

#include "host/costly_scores.hpp"
#include "run/json.hpp"

namespace plasmid {
namespace {

std::string grouped(std::uint64_t count) {
    std::string digits = text(count);
    for (auto position = std::ssize(digits) - 3; position > 0; position -= 3)
        digits.insert(static_cast<std::size_t>(position), ",");
    return digits;
}

std::string shortened(const std::string& line) {
    constexpr std::size_t longest = 100;
    const std::size_t cut = line.find_last_of(" ,", longest);
    return line.size() <= longest ? line : line.substr(0, cut == std::string::npos ? longest : cut) + " ...";
}

Json summary_lines(const Run& run) {
    const Gate& gate = run.gate();
    const DefinedProblem& problem = gate.problem();
    Json summary = Json::object();
    const auto add = [&](const char* label, const std::string& line) { summary[label] = line; };

    add("problem", text(problem.instance().component->name, problem.summary().empty() ? "" : ": ", problem.summary()));
    add("algorithm", run.algorithm_name);
    if (gate.best().size() == 0) {
        add("best", "none");
    } else {
        const Score best = gate.best_score();
        const char* goal = problem.direction() > 0 ? "maximised" : "minimised";
        const std::string infeasible =
            best.violation == 0 ? "" : fmt::format("; NOT FEASIBLE, with a violation of {:.12g}", best.violation);
        add("best", fmt::format("{:.15g} ({}{})", best.value * problem.direction() + 0.0, goal, infeasible));
        if (problem.costly() != nullptr && problem.costly()->repeats > 0)
            add("noise", gate.costly()->repeated() == 0
                             ? "a single noisy score, and likely a lucky one"
                             : text("the mean of ", gate.costly()->repeated(), " fresh scores"));
        const auto more = nlohmann::json::parse(run.details());
        if (more.contains("summary") && more["summary"].is_string()) {
            add("solution", more["summary"].get<std::string>());
        } else {
            add("genome", shortened(genome_text(gate.best()[0])));
            if (!more.empty()) add("details", shortened(run.details()));
        }
    }
    if (const Index size = gate.front().size(); size > 0)
        add("front", size == 1 ? "this genome alone"
                               : grouped(size) + " genomes; the best above is that of the first objective");
    add("stopped", fmt::format("after {:.3f} s, as {}", run.seconds(), stop_text(run.stopped()).meaning));
    std::string counts = grouped(gate.evaluations());
    if (gate.failed_evaluations() > 0) counts += ", of which " + grouped(gate.failed_evaluations()) + " failed";
    if (gate.partial_evaluations() > 0) counts += ", and " + grouped(gate.partial_evaluations()) + " partial ones";
    if (gate.costly() != nullptr && gate.costly()->hits() > 0)
        counts += ", and " + grouped(gate.costly()->hits()) + " from the cache";
    add("evaluations", counts);
    add("seed", text(run.setup().settings().seed.value_or(0)));
    return summary;
}

}  // namespace

std::string summary_text(const Run& run) {
    std::string summary;
    const Json lines = summary_lines(run);
    for (const auto& [label, value] : lines.items()) {
        summary += fmt::format("{:<12} ", label);
        for (const char letter : value.get_ref<const std::string&>()) {
            // A name from a user's file must not steer the terminal.
            const bool control = static_cast<unsigned char>(letter) < 0x20;
            summary += letter == '\n' ? fmt::format("\n{:13}", "") : std::string(1, control ? '?' : letter);
        }
        summary += '\n';
    }
    return summary;
}

std::string summary_json(const Run& run) { return json_line(summary_lines(run)); }

}  // namespace plasmid
