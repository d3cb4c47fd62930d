#include <fmt/core.h>

#include "study/findings.hpp"

namespace plasmid {
namespace {

std::string rounded(const Json& number, int digits) {
    if (number.is_null()) return "-";
    const double value = number;
    return std::abs(value) >= 1000 && std::abs(value) < 1e15 && (digits < 6 || is_whole(value))
               ? fmt::format("{:.0f}", value)
               : fmt::format("{:.{}g}", value, digits);
}

std::string spread(const Json& quartiles, int digits) {
    return rounded(quartiles["median"], digits) +
           (quartiles["q1"] == quartiles["q3"]
                ? ""
                : text(" (", rounded(quartiles["q1"], digits), " to ", rounded(quartiles["q3"], digits), ')'));
}

Names row_of(const Json& cell, bool beaten) {
    const std::string runs = cell["runs"].dump();
    std::string solved = cell["success_rate"].is_null() ? "no target" : text(cell["successes"].dump(), " of ", runs);
    if (cell["errors"] > 0) solved += text(", ", cell["errors"].dump(), " failed");
    return {cell["problem"],
            text(cell["algorithm"].get<std::string>(), beaten ? " <" : ""),
            cell["population"],
            solved,
            spread(cell["evaluations"], 4),
            rounded(cell["expected_evaluations"], 4),
            rounded(cell["seconds"]["median"], 3),
            text(spread(cell["value"], 7),
                 cell["feasible"] == cell["runs"] ? "" : text(", in ", cell["feasible"].dump(), " of ", runs))};
}

}  // namespace

std::string findings_table(const Json& findings) {
    std::vector<Names> rows{
        {"problem", "algorithm", "population", "solved", "evaluations", "expected", "seconds", "value"}};
    std::set<std::pair<Json, Json>> beaten;
    for (const Json& test : findings["comparisons"]) {
        if (test["holm"] < 0.05) beaten.emplace(test["problem"], test["second"]);
    }
    for (const Json& cell : findings["cells"])
        rows.push_back(row_of(cell, beaten.contains({cell["problem"], cell["algorithm"]})));
    std::vector<std::size_t> widths(rows[0].size());
    for (const Names& row : rows)
        std::ranges::transform(row, widths, widths.begin(),
                               [](const std::string& cell, std::size_t width) { return std::max(cell.size(), width); });
    widths.back() = 0;
    std::string table;
    for (const Names& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            table += fmt::format("{:<{}}{}", row[column], widths[column], column + 1 == row.size() ? "\n" : "  ");
    }
    table +=
        "\nMedians, with quartiles. Evaluations are those of the runs that succeeded; the expected ones charge the "
        "others too.\n";
    if (!findings["comparisons"].empty())
        table += "< marks an algorithm that another beats in a rank test, at 5% after Holm's correction.\n";
    for (const Json& fit : findings["scaling"]) {
        Names unsolved;
        for (const Json& size : fit["unsolved"]) unsolved.push_back(text(size.get<double>()));
        table += fmt::format(
            "On {}, the expected evaluations of {} go as {}^{:.2f}{}.\n", fit["problem"].get<std::string>(),
            fit["algorithm"].get<std::string>(), fit["parameter"].get<std::string>(), fit["exponent"].get<double>(),
            unsolved.empty() ? "" : ", leaving out " + joined(unsolved) + ", where it never succeeded");
    }
    return table;
}

}  // namespace plasmid
