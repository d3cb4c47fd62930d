#pragma once

#include "config/yaml.hpp"
#include "run/json.hpp"
#include "run/run.hpp"
#include "study/statistics.hpp"

namespace plasmid {

/// The outcome of a run that gave none.
inline Json failure(const std::string& message) {
    return {{"stopped", "error"}, {"success", false}, {"error", message}, {"trace", Json::array()}};
}

/// The feasible ones; of very many, those at widening gaps.
inline Json trace_of(const std::vector<Improvement>& improvements) {
    const double gap = improvements.size() > 2000 ? 1.005 : 1;
    Json trace = Json::array();
    double last = 0;
    for (const Improvement& gain : improvements) {
        if (gain.score.violation > 0 || (static_cast<double>(gain.spent) < last * gap && &gain != &improvements.back()))
            continue;
        trace.push_back({gain.spent, gain.score.value + 0.0});
        last = static_cast<double>(gain.spent);
    }
    return trace;
}

inline double hypervolume_of(const Gate& gate, std::vector<double> reference) {
    std::vector<std::array<double, 2>> points;
    points.reserve(gate.front().size());
    for (Index row = 0; row < gate.front().size(); ++row)
        points.push_back({gate.front().values(row)[0], gate.front().values(row)[1]});
    return statistics::hypervolume(
        std::move(points), {reference[0] * gate.problem().direction(0), reference[1] * gate.problem().direction(1)});
}

/// Makes the run of a job in this process.
inline Json outcome_of(Registry& registry, const Json& job) {
    Node config = parse_yaml(job["config"], "the config of a run");
    set_folder(config, std::make_shared<const std::filesystem::path>(job["folder"].get<std::string>()));
    load_plugins(registry, config);
    Run run(registry, std::move(config), 1);
    std::vector<Improvement> improvements;
    const bool several = !job["reference"].empty();
    if (!several) run.setup().gate().trace(improvements);
    run.search();
    run.tell_end();
    const Gate& gate = run.gate();
    Json outcome{{"stopped", stop_text(run.stopped()).name},
                 {"success", run.stopped() == StopReason::target},
                 {"evaluations", gate.spent()},
                 {"partial_evaluations", gate.partial_evaluations()},
                 {"generations", run.generations()},
                 {"seconds", std::round(run.seconds() * 1e6) / 1e6},
                 {"genes", gate.problem().space().length()},
                 {"maximised", several || gate.problem().direction() > 0},
                 {"trace", trace_of(improvements)},
                 {"genome", Json::array()}};
    if (const auto target = run.setup().settings().stop.target) outcome["target"] = *target;
    if (!run.fault().empty()) outcome["error"] = run.fault();
    if (gate.best().size() == 0) return outcome;
    outcome["value"] =
        several ? hypervolume_of(gate, job["reference"]) : gate.best_score().value * gate.problem().direction() + 0.0;
    outcome["violation"] = gate.best_score().violation;
    const Genome genome = gate.best()[0];
    constexpr std::size_t most_details = 100;
    const auto details = nlohmann::json::parse(run.details());
    for (const auto& [name, value] : details.items()) {
        if (value.is_number() && outcome["details"].size() < most_details)
            outcome["details"][name] = value.get<double>();
    }
    for (Index gene = 0; gene < genome.size() && genome.size() <= 1000; ++gene)
        outcome["genome"].push_back(genome.shape().is(spaces::reals) ? Json(genome.reals()[gene]) : Json(genome[gene]));
    return outcome;
}

}  // namespace plasmid
