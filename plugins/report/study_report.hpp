#pragma once

#include <nlohmann/json.hpp>
#include <plasmid/plasmid.hpp>
#include <plasmid/quantile.hpp>

#include "page.hpp"

namespace plasmid {

class StudyReport {
public:
    static constexpr About about{
        "page", "Write a study's report.html: convergence, the spread of running times, rank tests and scaling"};

    static void publish(const char* json, const char* folder) {
        Json study = Json::parse(json);
        for (Json& cell : study["cells"]) {
            std::vector<double> solved_at;
            double longest = 1;
            for (const Json& run : cell["each_run"]) {
                if (run["success"] == true) solved_at.push_back(run["evaluations"]);
                longest = std::max(longest, run.value("evaluations", 0.0));
            }
            std::ranges::sort(solved_at);
            cell["solved_at"] = solved_at;
            cell["longest"] = longest;
            cell["band"] = band(cell["each_run"], longest);
            cell.erase("each_run");
        }
        save_text(text(folder, "/report.html"), page(assets::study_script, {{"study", study.dump()}}));
    }

private:
    using Json = nlohmann::json;

    /// The median and the quartiles of the best so far, from where every run that ever has a feasible one does.
    static Json band(const Json& runs, double longest) {
        constexpr int points = 80;
        Json rows = Json::array();
        const auto traced = std::ranges::count_if(runs, [](const Json& run) { return !run["trace"].empty(); });
        for (int point = 0; point <= points && traced > 0; ++point) {
            const double budget = point == points ? longest : std::pow(longest, static_cast<double>(point) / points);
            std::vector<double> best;
            for (const Json& run : runs) {
                const auto& trace = run["trace"].get_ref<const Json::array_t&>();
                const auto later = std::ranges::partition_point(
                    trace, [&](const Json& gain) { return gain[0].get<double>() <= budget; });
                if (later != trace.begin()) best.push_back((*(later - 1))[1]);
            }
            if (std::ssize(best) < traced) continue;
            std::ranges::sort(best);
            rows.push_back({budget, quantile(best, 0.5), quantile(best, 0.25), quantile(best, 0.75)});
        }
        return rows;
    }
};

}  // namespace plasmid
