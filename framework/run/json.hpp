#pragma once

#include <nlohmann/json.hpp>

namespace plasmid {

using Json = nlohmann::ordered_json;

/// Users' text need not be valid UTF-8, and must not cost a result.
inline std::string json_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace plasmid
