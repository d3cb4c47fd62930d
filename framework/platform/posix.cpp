#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sched.h>
#include <unistd.h>
#include <unwind.h>

#include <array>
#include <csignal>
#include <cstring>
#include <ctime>
#include <fstream>
#include <memory>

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

std::string loader_error(const std::error_code& reported) {
    const char* message = dlerror();
    return message == nullptr ? reported.message() : message;
}

bool sync(const std::filesystem::path& file) {
    const int handle = open(file.c_str(), O_WRONLY | O_CLOEXEC);
    if (handle < 0) return false;
    const bool written = fsync(handle) == 0 || errno == EINVAL;
    return close(handle) == 0 && written;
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

const void* module_of(const void* address) {
    Dl_info info{};
    return dladdr(address, &info) == 0 ? nullptr : info.dli_fbase;
}

namespace {

void (*report_crash)(const char*, std::span<const Frame>) = nullptr;

struct Trace {
    const char* cause = nullptr;
    std::array<Frame, 4096> frames{};
    std::size_t count = 0;
};

_Unwind_Reason_Code add_frame(_Unwind_Context* context, void* data) {
    Trace& trace = *static_cast<Trace*>(data);
    const auto* function =
        reinterpret_cast<const void*>(_Unwind_GetRegionStart(context));  // NOLINT(performance-no-int-to-ptr)
    // Runaway recursion must not fill the trace before it reaches the component.
    if (trace.count == 0 || trace.frames[trace.count - 1].function != function)
        trace.frames[trace.count++] = {function, module_of(function)};
    return trace.count < trace.frames.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void on_crash(int signal) {
    static Trace trace;
    static std::atomic<bool> crashed = false;
    thread_local bool walking = false;
    // Walking a damaged stack can crash again. What was gathered until then is still reported.
    if (!walking) {
        while (crashed.exchange(true)) pause();
        walking = true;
        trace.cause = sigdescr_np(signal);
        _Unwind_Backtrace(add_frame, &trace);
    }
    report_crash(trace.cause, std::span(trace.frames).first(trace.count));
    _exit(1);
}

class SignalStack {
public:
    SignalStack() {
        const stack_t stack{memory_.get(), 0, sizeof(Memory)};
        sigaltstack(&stack, &previous_);
    }
    SignalStack(const SignalStack&) = delete;
    SignalStack& operator=(const SignalStack&) = delete;
    ~SignalStack() { sigaltstack(&previous_, nullptr); }

private:
    using Memory = std::array<std::byte, std::size_t{128} * 1024>;
    std::unique_ptr<Memory> memory_ = std::make_unique_for_overwrite<Memory>();
    stack_t previous_{};
};

}  // namespace

void catch_crashes(void (*report)(const char*, std::span<const Frame>)) {
    report_crash = report;
    prepare_thread_for_crashes();
    struct sigaction action{};
    action.sa_handler = on_crash;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) sigaction(signal, &action, nullptr);
}

void prepare_thread_for_crashes() { thread_local const SignalStack stack; }

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

void write_error(std::string_view message) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
}

}  // namespace plasmid::platform
