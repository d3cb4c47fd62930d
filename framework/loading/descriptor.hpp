#pragma once

#include <plasmid/abi.h>

#include <string_view>

namespace plasmid {

/// Letters, digits, hyphens and underscores, starting with a letter.
bool is_plain_name(std::string_view name);

/// Throws std::invalid_argument, saying what to change, if the descriptor breaks the ABI's rules.
void check_descriptor(const plasmid_component& component);

}  // namespace plasmid
