#pragma once

#include <nlohmann/json.hpp>
#include <plasmid/formats.hpp>
#include <plasmid/plasmid.hpp>
#include <plasmid/spelling.hpp>

namespace plasmid {

class RunsTable {
public:
    static constexpr About about{"table", "Write a study's runs.csv, with a row for each run"};

    static void publish(const char* json, const char* folder) {
        save_text(text(folder, "/runs.csv"), rows_of(Json::parse(json)));
    }

private:
    using Json = nlohmann::json;

    static std::string rows_of(const Json& findings) {
        const Names of_cell{"problem", "algorithm", "population"};
        const Names of_run{"instance",    "seed",    "success", "stopped",   "evaluations", "partial_evaluations",
                           "generations", "seconds", "value",   "violation", "target",      "error"};
        const auto cells_of = [](const Json& source, const Names& keys) {
            Names cells;
            for (const std::string& key : keys) {
                const Json value = source.value(key, Json(""));
                cells.push_back(value.is_string()         ? csv_text(value.get<std::string>())
                                : value.is_number_float() ? text(value.get<double>())
                                                          : value.dump());
            }
            return joined(cells, ",");
        };
        Names of_details;
        std::string csv = text(joined(of_cell, ","), ',', joined(of_run, ","));
        for (const Json& cell : findings["cells"]) {
            for (const auto& [name, numbers] : cell["details"].items()) {
                if (std::ranges::count(of_details, name) == 0)
                    csv += ',' + csv_text("details." + of_details.emplace_back(name));
            }
        }
        for (const Json& cell : findings["cells"]) {
            for (const Json& run : cell["each_run"]) {
                csv += text('\n', cells_of(cell, of_cell), ',', cells_of(run, of_run), of_details.empty() ? "" : ",",
                            cells_of(run.value("details", Json::object()), of_details));
            }
        }
        return csv + '\n';
    }
};

}  // namespace plasmid
