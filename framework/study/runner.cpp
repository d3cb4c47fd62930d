#include "study/runner.hpp"

#include <future>
#include <iostream>
#include <nlohmann/json.hpp>

#include "config/yaml.hpp"
#include "run/result.hpp"
#include "study/statistics.hpp"
#include "study/variants.hpp"

namespace plasmid {
namespace {

using Json = nlohmann::json;

/// Plugins may print too.
constexpr std::string_view answer_mark =
    "\x1e"
    "outcome ";

std::string line_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json failure(const std::string& message) {
    return {{"stopped", "error"}, {"success", false}, {"error", message}, {"trace", Json::array()}};
}

/// The feasible ones; of very many, those at widening gaps.
Json trace_of(const std::vector<Improvement>& improvements) {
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

double hypervolume_of(const Gate& gate, std::vector<double> reference) {
    std::vector<std::array<double, 2>> points;
    points.reserve(gate.front().size());
    for (Index row = 0; row < gate.front().size(); ++row)
        points.push_back({gate.front().values(row)[0], gate.front().values(row)[1]});
    return statistics::hypervolume(
        std::move(points), {reference[0] * gate.problem().direction(0), reference[1] * gate.problem().direction(1)});
}

Json outcome_of(Registry& registry, const Json& job) {
    Node config = parse_yaml(job["config"], "the config of a run");
    set_folder(config, std::make_shared<const std::filesystem::path>(job["folder"].get<std::string>()));
    load_plugins(registry, config);
    Run run(registry, std::move(config), 1);
    std::vector<Improvement> improvements;
    const bool several = !job["reference"].empty();
    if (!several) run.setup().gate().trace(improvements);
    run.search();
    const Gate& gate = run.gate();
    Json outcome{{"stopped", stop_name(run.stopped())},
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
    const Json details = Json::parse(gate.problem().details(genome), nullptr, false);
    for (const auto& [name, value] : details.items()) {
        if (details.is_object() && value.is_number()) outcome["details"][name] = value;
    }
    for (Index gene = 0; gene < genome.size() && genome.size() <= 1000; ++gene)
        outcome["genome"].push_back(genome.shape().is(spaces::reals) ? Json(genome.reals()[gene]) : Json(genome[gene]));
    return outcome;
}

}  // namespace

std::string job_line(const std::string& config, const std::string& folder, std::span<const double> reference) {
    return line_of(
        {{"config", config}, {"folder", folder}, {"reference", std::vector(reference.begin(), reference.end())}});
}

Runner::~Runner() {
    if (child_) child_->write_line("");
}

std::string Runner::perform(const std::string& job) {
    if (!child_) child_.emplace(std::vector<std::string>{runner_command});
    child_->write_line(job);
    std::string last_words = "its process ended without a word.";
    auto answer = std::async(std::launch::async, [&]() -> std::optional<std::string> {
        while (const auto line = child_->read_line()) {
            if (line->starts_with(answer_mark)) return line->substr(answer_mark.size());
            if (!line->empty()) last_words = *line;
        }
        return std::nullopt;
    });
    bool dismissed = false;
    while (answer.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (platform::interrupted && !std::exchange(dismissed, true)) child_->write_line("");
    }
    const std::optional<std::string> outcome = answer.get();
    if (!outcome || dismissed) child_.reset();
    return outcome ? *outcome : platform::interrupted ? "" : line_of(failure(last_words));
}

void serve_runs() {
    Registry registry;
    platform::catch_interrupts();
    std::cin.tie(nullptr);
    // An empty line, or the end of the input, ends a run that is under way too.
    const auto next_job = [] {
        std::string line;
        if (!std::getline(std::cin, line) || line.empty()) platform::interrupted = true;
        return line;
    };
    for (std::string job = next_job(); !job.empty();) {
        auto following = std::async(std::launch::async, next_job);
        Json outcome;
        if (guard(nullptr, [&] { outcome = outcome_of(registry, Json::parse(job)); }) != PLASMID_OK)
            outcome = failure(host().last_error());
        std::cout << '\n'
                  << answer_mark << (outcome["stopped"] == "interrupted" ? "" : line_of(outcome)) << '\n'
                  << std::flush;
        job = following.get();
    }
}

}  // namespace plasmid
