#include "study/findings.hpp"

#include <plasmid/quantile.hpp>

#include "study/statistics.hpp"

namespace plasmid {
namespace {

Json quartiles(std::vector<double> values) {
    std::ranges::sort(values);
    const auto at = [&](double share) { return values.empty() ? Json() : Json(quantile(values, share)); };
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    return {{"median", at(0.5)},
            {"q1", at(0.25)},
            {"q3", at(0.75)},
            {"mean", values.empty() ? Json() : Json(sum / static_cast<double>(values.size()))}};
}

bool is_feasible(const Json& run) { return run.contains("value") && run["violation"] == 0 && !run.contains("error"); }

/// Less is better: successes by their evaluations, then the others by what they reached, then those that failed.
std::array<double, 3> standing(const Json& run) {
    if (run["success"] == true) return {0, 0, run["evaluations"]};
    if (run.contains("error") || !run.contains("value")) return {2, 0, 0};
    return {1, run["violation"], run["value"].get<double>() * (run["maximised"] == true ? -1 : 1)};
}

Json cell_json(const Cell& cell, const CellRuns& chosen, const Outcomes& outcomes) {
    Json runs = Json::array();
    std::vector<double> evaluations;
    std::vector<double> seconds;
    std::vector<double> values;
    std::vector<double> budgets;
    std::map<std::string, std::vector<double>> details;
    for (const StudyRun& planned : chosen.runs) {
        Json run{{"instance", planned.one->label},
                 {"instance_number", planned.one - cell.cases.data() + 1},
                 {"seed", planned.seed}};
        run.update(*outcomes.find(planned.key()));
        if (run["success"] == true) evaluations.push_back(run["evaluations"]);
        if (!run.contains("error")) seconds.push_back(run["seconds"]);
        if (is_feasible(run)) values.push_back(run["value"]);
        if (!run.contains("error")) budgets.push_back(run["evaluations"]);
        const Json numbers = is_feasible(run) ? run.value("details", Json::object()) : Json::object();
        for (const auto& [name, number] : numbers.items()) details[name].push_back(number);
        runs.push_back(std::move(run));
    }
    const std::size_t errors = runs.size() - budgets.size();
    const double spent = budgets.empty() ? 0
                                         : std::accumulate(budgets.begin(), budgets.end(),
                                                           static_cast<double>(errors) * std::ranges::max(budgets));
    Json spreads = Json::object();
    for (const auto& [name, numbers] : details) spreads[name] = quartiles(numbers);
    const auto successes = static_cast<double>(evaluations.size());
    return {{"problem", cell.problem},
            {"algorithm", cell.algorithm},
            {"family", cell.family},
            {"genes", cell.genes},
            {"population", chosen.population},
            {"runs", runs.size()},
            {"successes", evaluations.size()},
            {"errors", errors},
            {"feasible", values.size()},
            {"success_rate", cell.has_target ? Json(successes / static_cast<double>(runs.size())) : Json()},
            {"expected_evaluations", successes > 0 ? Json(spent / successes) : Json()},
            {"evaluations", quartiles(evaluations)},
            {"spent", quartiles(budgets)},
            {"seconds", quartiles(seconds)},
            {"value", quartiles(values)},
            {"details", std::move(spreads)},
            {"each_run", std::move(runs)}};
}

/// Each pair of algorithms on one problem, the better first.
void add_comparisons(std::span<const Json> cells, Json& comparisons) {
    std::vector<std::map<std::size_t, std::vector<std::array<double, 3>>>> standings(cells.size());  // By instance.
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        for (const Json& run : cells[cell]["each_run"])
            standings[cell][run["instance_number"].get<std::size_t>()].push_back(standing(run));
    }
    const std::size_t first = comparisons.size();
    std::vector<double> p;
    for (std::size_t a = 0; a < cells.size(); ++a) {
        for (std::size_t b = a + 1; b < cells.size(); ++b) {
            statistics::RankTest test;
            for (const auto& [instance, own] : standings[a]) test.add(own, standings[b].at(instance));
            const bool ahead = test.a12() >= 0.5;
            p.push_back(test.p());
            comparisons.push_back({{"problem", cells[a]["problem"]},
                                   {"first", cells[ahead ? a : b]["algorithm"]},
                                   {"second", cells[ahead ? b : a]["algorithm"]},
                                   {"a12", ahead ? test.a12() : 1 - test.a12()},
                                   {"p", test.p()}});
        }
    }
    p = statistics::holm(std::move(p));
    for (std::size_t test = 0; test < p.size(); ++test) comparisons[first + test]["holm"] = p[test];
}

/// Expected evaluations against each numeric parameter that a problem sweeps, with all else equal.
Json scaling_of(const Experiment& experiment, const Json& cells) {
    std::map<std::array<std::string, 3>, std::map<double, double>> series;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell& cell = experiment.cells[index];
        for (const auto& [parameter, value] : cell.swept) {
            const double size = parse_real(value).value_or(0);
            if (size <= 0) continue;
            const Json& expected = cells[index]["expected_evaluations"];
            std::string problem = cell.family;
            for (const auto& [other, setting] : cell.swept)
                problem += other == parameter ? "" : text(' ', other, '=', setting);
            series[{problem, parameter, cell.algorithm}][size] = expected.is_null() ? 0 : expected.get<double>();
        }
    }
    Json fits = Json::array();
    for (const auto& [name, by_size] : series) {
        std::vector<std::array<double, 2>> points;
        points.reserve(by_size.size());
        std::vector<double> unsolved;
        for (const auto& [size, evaluations] : by_size)
            evaluations > 0 ? points.push_back({size, evaluations}) : unsolved.push_back(size);
        if (points.size() > 1)
            fits.push_back({{"problem", name[0]},
                            {"parameter", name[1]},
                            {"algorithm", name[2]},
                            {"exponent", statistics::exponent(points)},
                            {"points", points},
                            {"unsolved", unsolved}});
    }
    return fits;
}

}  // namespace

Json findings_of(const Experiment& experiment, const Study& study, const Outcomes& outcomes) {
    Json::array_t cells;
    for (const Cell& cell : experiment.cells) cells.push_back(cell_json(cell, study.runs_of(cell), outcomes));
    Json comparisons = Json::array();
    for (auto first = cells.begin(); first != cells.end();) {
        const auto end =
            std::find_if(first, cells.end(), [&](const Json& cell) { return cell["problem"] != (*first)["problem"]; });
        add_comparisons({first, end}, comparisons);
        first = end;
    }
    Json findings{{"cells", std::move(cells)}, {"comparisons", std::move(comparisons)}};
    findings["scaling"] = scaling_of(experiment, findings["cells"]);
    return findings;
}

}  // namespace plasmid
