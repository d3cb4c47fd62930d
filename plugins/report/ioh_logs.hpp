#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <plasmid/formats.hpp>
#include <plasmid/plasmid.hpp>
#include <set>

namespace plasmid {

/// In the format of IOHexperimenter 0.3. The sizes of a swept problem are the dimensions of one function.
class IohLogs {
public:
    static constexpr About about{"iohanalyzer", "Write a study's runs into ioh/, as logs for IOHanalyzer"};

    static void publish(const char* json, const char* folder) {
        const std::filesystem::path root = std::filesystem::path(folder) / "ioh";
        std::filesystem::remove_all(root);
        const Json study = Json::parse(json);
        const std::set<Json> mixed = mixed_families(study["cells"]);
        std::map<std::string, std::size_t> algorithms;
        std::map<std::string, std::size_t> functions;
        std::map<std::filesystem::path, std::size_t> scenarios;  // The place of each log within its index.
        std::map<std::filesystem::path, Json> indexes;
        std::map<std::filesystem::path, std::string> logs;
        for (const Json& cell : study["cells"]) {
            const std::string function = cell[mixed.contains(cell["family"]) ? "problem" : "family"];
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
                const auto [scenario, fresh] = scenarios.emplace(home / path, index["scenarios"].size());
                if (fresh)
                    index["scenarios"].push_back(
                        {{"dimension", run["genes"]}, {"path", path}, {"runs", Json::array()}});
                add_run(index["scenarios"][scenario->second], run, logs[home / path]);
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

    /// Those whose cells differ in more than their genes, and so are no single function.
    static std::set<Json> mixed_families(const Json& cells) {
        std::map<std::pair<Json, Json>, Json> problems;
        std::set<Json> mixed;
        for (const Json& cell : cells) {
            if (problems.try_emplace({cell["family"], cell["genes"]}, cell["problem"]).first->second != cell["problem"])
                mixed.insert(cell["family"]);
        }
        return mixed;
    }

    /// From 1, in the order of first use.
    static std::size_t number_in(std::map<std::string, std::size_t>& numbers, const std::string& name) {
        return numbers.emplace(name, numbers.size() + 1).first->second;
    }

    static std::string plain(std::string name) {
        std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
        return name.substr(0, 60);
    }

    /// The last evaluation's own value is not kept, so its row repeats the best.
    static void add_run(Json& scenario, const Json& run, std::string& rows) {
        const Json& best = run["trace"].back();
        scenario["runs"].push_back({{"instance", run["instance_number"]},
                                    {"evals", run["evaluations"]},
                                    {"best", {{"evals", best[0]}, {"y", best[1]}, {"x", run["genome"]}}}});
        rows += "evaluations raw_y\n";
        for (const Json& gain : run["trace"]) rows += text(gain[0].dump(), ' ', gain[1].dump(), '\n');
        if (best[0] != run["evaluations"]) rows += text(run["evaluations"].dump(), ' ', best[1].dump(), '\n');
    }
};

}  // namespace plasmid
