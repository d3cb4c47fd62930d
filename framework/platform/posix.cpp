#include <dlfcn.h>
#include <link.h>
#include <sched.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <ctime>
#include <fstream>

#include "platform/platform.hpp"

namespace plasmid::platform {

const char* const library_extension = ".so";
const char path_list_separator = ':';
std::atomic<bool> interrupted = false;

bool is_truncated(const std::filesystem::path& library) {
    std::ifstream file(library, std::ios::binary);
    ElfW(Ehdr) header{};
    file.read(reinterpret_cast<char*>(&header), sizeof header);
    if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) return false;
    if (!file) return true;
    if (header.e_phentsize != sizeof(ElfW(Phdr))) return false;

    const std::uint64_t size = std::filesystem::file_size(library);
    const auto beyond_end = [size](std::uint64_t offset, std::uint64_t bytes) {
        return offset > size || bytes > size - offset;
    };
    file.seekg(static_cast<std::streamoff>(header.e_phoff));
    for (int i = 0; i < header.e_phnum; ++i) {
        ElfW(Phdr) segment{};
        file.read(reinterpret_cast<char*>(&segment), sizeof segment);
        if (!file || beyond_end(segment.p_offset, segment.p_filesz)) return true;
    }
    return beyond_end(header.e_shoff, std::uint64_t{header.e_shnum} * header.e_shentsize);
}

std::string loader_error() {
    const char* message = dlerror();
    return message == nullptr ? "the loader gave no reason" : message;
}

std::uint64_t memory() {
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

unsigned cores() {
    cpu_set_t allowed;
    const long count =
        sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : sysconf(_SC_NPROCESSORS_ONLN);
    return static_cast<unsigned>(count);
}

namespace {

void on_interrupt(int /*signal*/) {
    // Wrappers such as timeout(1) send their signal twice, which must not count as the user insisting.
    static std::atomic<std::int64_t> first_milliseconds = 0;
    timespec clock{};
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const std::int64_t now = clock.tv_sec * 1000 + clock.tv_nsec / 1'000'000;
    if (!interrupted.exchange(true)) {
        first_milliseconds = now;
    } else if (first_milliseconds != 0 && now - first_milliseconds > 1000) {
        _exit(130);
    }
}

}  // namespace

void catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action{};
        sigaction(signal, nullptr, &action);
        if (signal == SIGHUP && action.sa_handler == SIG_IGN) continue;  // Under nohup.
        action.sa_handler = on_interrupt;
        action.sa_flags = SA_RESTART;
        sigaction(signal, &action, nullptr);
    }
}

}  // namespace plasmid::platform
