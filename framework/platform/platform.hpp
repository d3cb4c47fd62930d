#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <string>

/// All that differs between operating systems. posix.cpp and windows.cpp each implement it.
namespace plasmid::platform {

extern const char* const library_extension;
/// Between the entries of PLASMID_PLUGIN_PATH.
extern const char path_list_separator;

/// Whether a library ends before its own headers say. Loading one would kill the process.
bool is_truncated(const std::filesystem::path& library);

/// The system loader's own words for why the last load failed.
std::string loader_error();

/// Physical memory, in bytes.
std::uint64_t memory();

/// The cores that this process may use.
unsigned cores();

/// Set by Ctrl-C and by a request to terminate, once `catch_interrupts` has run.
extern std::atomic<bool> interrupted;

/// A further Ctrl-C, at least a second after the first, ends the process at once.
void catch_interrupts();

}  // namespace plasmid::platform
