#include "run/result.hpp"

#include <plasmid/formats.hpp>

#include "host/costly_scores.hpp"
#include "loading/descriptor.hpp"
#include "run/json.hpp"

namespace plasmid {
namespace {

std::string genes(Genome genome) {
    if (!genome.shape().is(spaces::reals)) return json_list(genome);
    return json_list(genome.size(), [&](Index gene) {
        const auto labels = genome.shape().labels(gene);
        if (labels.empty()) return json_number(genome.reals()[gene]);
        const std::string label = labels[static_cast<std::size_t>(genome.reals()[gene])];
        return are_json_numbers(labels) ? label : json_line(label);
    });
}

std::string own_values(const DefinedProblem& problem, std::span<const double> values) {
    return json_list(values.size(),
                     [&](Index objective) { return json_number(values[objective] * problem.direction(objective)); });
}

std::string front(const DefinedProblem& problem, PopulationView rows) {
    return json_list(rows.size(), [&](Index row) {
        return json_object({{"values", own_values(problem, rows.values(row))}, {"genome", genes(rows[row])}});
    });
}

}  // namespace

std::string details_json(const DefinedProblem& problem, Genome genome) {
    try {
        std::string json = problem.details(genome);
        // The text stays as it is, since a tree that keeps the order of its keys takes long for each of many.
        if (!nlohmann::json::parse(json).is_object()) throw std::runtime_error("they are no JSON object.");
        std::erase_if(json, [](char letter) { return letter == '\n' || letter == '\r'; });
        return json;
    } catch (const std::exception& fault) {
        return json_line({{"error", text("the problem gave no valid details: ", fault.what())}});
    }
}

std::string score_json(const DefinedProblem& problem, PopulationView row, const std::string& details) {
    const Score score = row.score(0);
    JsonFields fields{{"value", json_number(score.value * problem.direction())}};
    if (row.space().objectives() > 1) fields.emplace_back("values", own_values(problem, row.values(0)));
    fields.emplace_back("violation", json_number(score.violation));
    fields.emplace_back("feasible", score.violation == 0 ? "true" : "false");
    fields.emplace_back("genome", genes(row[0]));
    fields.emplace_back("details", details);
    return json_object(fields);
}

std::string result_json(const Run& run) {
    const Gate& gate = run.gate();
    JsonFields fields{
        {"seed", text(run.setup().settings().seed.value_or(0))},
        {"stopped", json_text(stop_text(run.stopped()).name)},
        {"seconds", text(std::round(run.seconds() * 1e6) / 1e6)},
        {"generations", text(run.generations())},
        {"evaluations", text(gate.evaluations())},
        {"partial_evaluations", text(gate.partial_evaluations())},
        {"failed_evaluations", text(gate.failed_evaluations())},
        {"best", gate.best().size() == 0 ? "null" : score_json(gate.problem(), gate.best(), run.details())}};
    if (gate.problem().space().objectives() > 1)
        fields.emplace_back("front", front(gate.problem(), gate.sorted_front()));
    if (const CostlyScores* costly = gate.costly()) {
        fields.emplace_back("cache_hits", text(costly->hits()));
        if (gate.problem().costly()->repeats > 0) fields.emplace_back("repeats", text(costly->repeated()));
    }
    if (!run.fault().empty()) fields.emplace_back("error", json_line(run.fault()));
    return json_object(fields) + '\n';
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
    return files;
}

}  // namespace plasmid
