#pragma once

#include <nlohmann/json.hpp>

#include "run/result.hpp"
#include "support/bench.hpp"

namespace test {

using Json = nlohmann::json;

/// The result of a run on this spreadsheet. `more` follows `items` in the problem.
inline Json pack(const std::string& csv, const std::string& more, const std::string& rest = "stop: {evaluations: 30}") {
    const Folder folder;
    return Json::parse(result_json(*search("problem: {type: binpack3d, items: " + folder.write("order.csv", csv) +
                                           ", " + more + "}\nseed: 1\n" + rest)));
}

inline std::string packing_refusal(const std::string& csv, const std::string& more) {
    const Folder folder;
    return refusal("problem: {type: binpack3d, items: " + folder.write("order.csv", csv) + ", " + more + "}");
}

inline std::string bin(double length, double width, double height, const std::string& more = "") {
    return text("bins: [{length: ", length, ", width: ", width, ", height: ", height, more.empty() ? "" : ", ", more,
                "}]");
}

}  // namespace test
