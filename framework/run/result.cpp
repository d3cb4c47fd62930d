#include "run/result.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <numeric>
#include <plasmid/formats.hpp>
#include <plasmid/genome_text.hpp>

#include "host/costly_scores.hpp"
#include "loading/descriptor.hpp"

namespace plasmid {
namespace {

using Json = nlohmann::ordered_json;

struct StopText {
    const char* name;
    const char* meaning;
};

StopText stop_text(StopReason reason) {
    switch (reason) {
        case StopReason::target: return {"target", "the target was reached"};
        case StopReason::evaluations: return {"evaluations", "the evaluations were spent"};
        case StopReason::seconds: return {"seconds", "the time was up"};
        case StopReason::generations: return {"generations", "the last generation was done"};
        case StopReason::stagnation: return {"stagnation", "the best had stagnated"};
        case StopReason::convergence: return {"convergence", "the algorithm had converged"};
        case StopReason::finished: return {"finished", "the algorithm had nothing left to try"};
        case StopReason::stalled: return {"stalled", "the algorithm no longer scored anything new"};
        case StopReason::interrupted: return {"interrupted", "it was interrupted"};
        default: return {"error", "it failed"};
    }
}

Json number(double value) { return is_whole(value) ? Json(static_cast<std::int64_t>(value)) : Json(value); }

Json genes(Genome genome) {
    Json list = Json::array();
    for (Index gene = 0; gene < genome.size(); ++gene) {
        if (const auto labels = genome.shape().labels(gene); !labels.empty()) {
            const char* label = labels[static_cast<std::size_t>(genome.reals()[gene])];
            list.push_back(parse_real(label) ? number(*parse_real(label)) : Json(label));
        } else {
            list.push_back(genome.shape().is(spaces::reals) ? number(genome.reals()[gene]) : Json(genome[gene]));
        }
    }
    return list;
}

Json own_values(const DefinedProblem& problem, PopulationView rows, Index row) {
    Json list = Json::array();
    for (const double value : rows.values(row))
        list.push_back(number(value * problem.direction(static_cast<Index>(list.size()))));
    return list;
}

/// A fault in the details must not cost the user the genome.
Json details(const DefinedProblem& problem, Genome genome) {
    try {
        return Json::parse(problem.details(genome));
    } catch (const std::exception& fault) {
        return {{"error", text("the problem gave no valid details: ", fault.what())}};
    }
}

/// JSON has no infinity, so a failed score comes out as null.
Json scored(const DefinedProblem& problem, PopulationView rows, Index row) {
    const Score score = rows.score(row);
    const Json values = own_values(problem, rows, row);
    Json object{{"value", values[0]}};
    if (values.size() > 1) object["values"] = values;
    object["violation"] = number(score.violation);
    object["feasible"] = score.violation == 0;
    object["genome"] = genes(rows[row]);
    object["details"] = failed(score) ? Json::object() : details(problem, rows[row]);
    return object;
}

/// From the best in the first objective.
std::vector<Index> in_order(PopulationView rows) {
    std::vector<Index> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](Index row) { return rows.score(row).value; });
    return order;
}

Json front(const DefinedProblem& problem, PopulationView rows) {
    Json list = Json::array();
    for (const Index row : in_order(rows))
        list.push_back({{"values", own_values(problem, rows, row)}, {"genome", genes(rows[row])}});
    return list;
}

std::string front_csv(const DefinedProblem& problem, PopulationView rows) {
    std::string csv;
    for (Index objective = 1; objective <= rows.space().objectives(); ++objective) csv += text("value", objective, ',');
    csv += "violation,genome\n";
    for (const Index row : in_order(rows)) {
        for (const Json& value : own_values(problem, rows, row)) csv += value.dump() + ',';
        const std::string genome = genome_text(rows[row]);
        const bool numeric = genome.find_first_not_of("0123456789+-.e ") == std::string::npos;
        csv += text(rows.score(row).violation, ',', numeric ? genome : csv_text(genome), '\n');
    }
    return csv;
}

std::string dump(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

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
        const Json more = details(problem, gate.best()[0]);
        if (more.contains("summary") && more["summary"].is_string()) {
            add("solution", more["summary"]);
        } else {
            add("genome", shortened(genome_text(gate.best()[0])));
            if (const std::string line = dump(more); !more.empty())
                add("details", shortened(line.substr(0, line.size() - 1)));
        }
    }
    if (problem.space().objectives() > 1)
        add("front", grouped(gate.front().size()) + " genomes; the best above is that of the first objective");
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

const char* stop_name(StopReason reason) { return stop_text(reason).name; }

std::string score_json(const DefinedProblem& problem, PopulationView rows, Index row) {
    return dump(scored(problem, rows, row));
}

std::string result_json(const Run& run) {
    const Gate& gate = run.gate();
    Json result{{"seed", run.setup().settings().seed.value_or(0)},
                {"stopped", stop_name(run.stopped())},
                {"seconds", std::round(run.seconds() * 1e6) / 1e6},
                {"generations", run.generations()},
                {"evaluations", gate.evaluations()},
                {"partial_evaluations", gate.partial_evaluations()},
                {"failed_evaluations", gate.failed_evaluations()},
                {"best", gate.best().size() == 0 ? Json() : scored(gate.problem(), gate.best(), 0)}};
    if (gate.problem().space().objectives() > 1) result["front"] = front(gate.problem(), gate.front());
    if (const CostlyScores* costly = gate.costly()) {
        result["cache_hits"] = costly->hits();
        if (gate.problem().costly()->repeats > 0) result["repeats"] = costly->repeated();
    }
    if (!run.fault().empty()) result["error"] = run.fault();
    return dump(result);
}

std::vector<Output> result_files(const Run& run) {
    const Gate& gate = run.gate();
    if (gate.best().size() == 0) return {};
    std::vector<Output> files = gate.problem().outputs(gate.best()[0]);
    const Names taken{"result.json", "config.yaml", "checkpoint", "journal", "front.csv"};
    for (const Output& file : files) {
        std::string undotted = file.name;
        std::ranges::replace(undotted, '.', '-');
        if (!is_plain_name(undotted) || std::ranges::count(taken, file.name) > 0)
            throw std::runtime_error("the problem may not write a file named " + quote(file.name) + ".");
    }
    if (gate.problem().space().objectives() > 1)
        files.push_back({"front.csv", front_csv(gate.problem(), gate.front())});
    return files;
}

std::string result_summary(const Run& run) {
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

std::string summary_json(const Run& run) { return dump(summary_lines(run)); }

}  // namespace plasmid
