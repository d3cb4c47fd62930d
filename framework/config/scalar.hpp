#pragma once

#include "config/value.hpp"

namespace plasmid {

/// What a parameter takes, as "a whole number from 1 to 10" or "a list, each item text".
std::string requirement(const plasmid_parameter& parameter);

/// Checks a boolean, a number, text, a choice or a file. The subject starts a message, as `selection "rank": pressure`.
Value::Pointer check_scalar(const plasmid_parameter& parameter, const Node& node, const std::string& subject);

/// The absolute path that a scalar names.
std::filesystem::path path_in(const Node& node);

/// Says that the node is not what the parameter takes.
[[noreturn]] void refuse_value(const plasmid_parameter& parameter, const Node& node, const std::string& subject);

/// 1 or 0 for one of YAML's words for true and false.
std::optional<std::int64_t> parse_boolean(std::string_view written);

}  // namespace plasmid
