#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

/// All that differs between operating systems. posix.cpp and windows.cpp each implement it.
namespace plasmid::platform {

extern const char* const library_extension;
/// Between the entries of PLASMID_PLUGIN_PATH.
extern const char path_list_separator;

/// Whether a library ends before its own headers say. Loading one would kill the process.
bool is_truncated(const std::filesystem::path& library);

/// The system loader's own words for why the last load failed, which Boost.DLL's error code does not always carry.
std::string loader_error(const std::error_code& reported);

/// Waits until a file that was written is on the disk, and returns whether it is.
bool sync(const std::filesystem::path& file);

/// Physical memory, in bytes.
std::uint64_t memory();

/// The cores that this process may use.
unsigned cores();

/// Set by Ctrl-C and by a request to terminate, once `catch_interrupts` has run.
extern std::atomic<bool> interrupted;

/// A further Ctrl-C, at least a second after the first, ends the process at once.
void catch_interrupts();

/// One call on the stack of a thread that has crashed.
struct Frame {
    const void* function;  ///< Where it starts.
    const void* module;
};

/// Identifies the program or the library that holds an address. Null if none does.
const void* module_of(const void* address);

/// Has a crash call `report`, with the innermost frames first, and then end the process with status 1.
void catch_crashes(void (*report)(const char* cause, std::span<const Frame> frames));

/// Lets the calling thread report a crash even when its stack has overflowed. Cheap after the first time.
void prepare_thread_for_crashes();

bool errors_go_to_terminal();

/// Writes to standard error in a way that is safe after a crash.
void write_error(std::string_view message);

}  // namespace plasmid::platform
