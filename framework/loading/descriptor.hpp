#pragma once

#include <plasmid/abi.h>

#include <string_view>

namespace plasmid {

/// Lower-case letters, digits and the separator, starting with a letter.
bool is_plain_name(std::string_view name, char separator);

/// Throws std::invalid_argument, saying what to change, if the descriptor breaks the ABI's rules.
void check_descriptor(const plasmid_component& component);

}  // namespace plasmid
