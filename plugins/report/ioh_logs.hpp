#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <plasmid/formats.hpp>
#include <plasmid/plasmid.hpp>

namespace plasmid {

/// In the format of IOHexperimenter 0.3. The sizes of a swept problem are the dimensions of one function.
class IohLogs {
public:
    static constexpr About about{"iohanalyzer", "Write a study's runs into ioh/, as logs for IOHanalyzer"};

    static void publish(const char* json, const char* folder) {
        const std::filesystem::path root = std::filesystem::path(folder) / "ioh";
        std::filesystem::remove_all(root);
        const Json study = Json::parse(json);
        std::vector<std::string> algorithms;
        std::vector<std::string> functions;
        std::map<std::filesystem::path, Json> indexes;
        std::map<std::filesystem::path, std::string> logs;
        for (const Json& cell : study["cells"]) {
            const std::string function = function_of(cell, study["cells"]);
            const std::size_t id = number_in(functions, function);
            const std::string name = text('f', id, '_', plain(function));
            const std::filesystem::path home =
                root / text(number_in(algorithms, cell["algorithm"]), '_', plain(cell["algorithm"]));
            for (const Json& run : cell["each_run"]) {
                if (run["trace"].empty()) continue;
                Json& index = indexes[home / text("IOHprofiler_", name, ".json")];
                if (index.is_null()) {
                    index = {{"version", "0.3.23"},
                             {"suite", "plasmid"},
                             {"function_id", id},
                             {"function_name", function},
                             {"maximization", run["maximised"]},
                             {"algorithm", {{"name", cell["algorithm"]}, {"info", cell["population"]}}},
                             {"attributes", Json::array({"evaluations", "raw_y"})},
                             {"scenarios", Json::array()}};
                }
                const std::string path = text("data_", name, "/IOHprofiler_f", id, "_DIM", run["genes"].dump(), ".dat");
                add_run(index["scenarios"], path, run, logs[home / path]);
            }
        }
        for (const auto& [path, rows] : logs) {
            std::filesystem::create_directories(path.parent_path());
            save_text(path.string(), rows);
        }
        for (const auto& [path, index] : indexes) save_text(path.string(), index.dump() + '\n');
    }

private:
    using Json = nlohmann::json;

    /// The name that the user gave, if the cells of that name differ only in their genes.
    static std::string function_of(const Json& cell, const Json& cells) {
        std::map<Json, Json> by_genes;
        for (const Json& other : cells) {
            if (other["family"] != cell["family"]) continue;
            if (by_genes.emplace(other["genes"], other["problem"]).first->second != other["problem"])
                return cell["problem"];
        }
        return cell["family"];
    }

    /// From 1, in the order of first use.
    static std::size_t number_in(std::vector<std::string>& names, const std::string& name) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
        return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()) + 1;
    }

    static std::string plain(std::string name) {
        std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
        return name.substr(0, 60);
    }

    /// The last evaluation's own value is not kept, so its row repeats the best.
    static void add_run(Json& scenarios, const std::string& path, const Json& run, std::string& rows) {
        auto scenario =
            std::find_if(scenarios.begin(), scenarios.end(), [&](const Json& known) { return known["path"] == path; });
        if (scenario == scenarios.end())
            scenario =
                scenarios.insert(scenario, Json{{"dimension", run["genes"]}, {"path", path}, {"runs", Json::array()}});
        const Json& best = run["trace"].back();
        (*scenario)["runs"].push_back({{"instance", run["instance_number"]},
                                       {"evals", run["evaluations"]},
                                       {"best", {{"evals", best[0]}, {"y", best[1]}, {"x", run["genome"]}}}});
        rows += "evaluations raw_y\n";
        for (const Json& gain : run["trace"]) rows += text(gain[0].dump(), ' ', gain[1].dump(), '\n');
        if (best[0] != run["evaluations"]) rows += text(run["evaluations"].dump(), ' ', best[1].dump(), '\n');
    }
};

}  // namespace plasmid
