#include <windows.h>

#include <array>
#include <csignal>
#include <fstream>
#include <system_error>
#include <thread>

#include "platform/platform.hpp"

namespace plasmid::platform {

const char* const library_extension = ".dll";
const char path_list_separator = ';';
std::atomic<bool> interrupted = false;

bool is_truncated(const std::filesystem::path& library) {
    std::ifstream file(library, std::ios::binary);
    const auto read = [&](auto& header) {
        return static_cast<bool>(file.read(reinterpret_cast<char*>(&header), sizeof header));
    };
    IMAGE_DOS_HEADER stub{};
    if (!read(stub) || stub.e_magic != IMAGE_DOS_SIGNATURE) return false;
    IMAGE_FILE_HEADER header{};
    file.seekg(stub.e_lfanew + static_cast<LONG>(sizeof(DWORD)));
    if (!read(header)) return true;
    file.seekg(header.SizeOfOptionalHeader, std::ios::cur);
    const std::uint64_t size = std::filesystem::file_size(library);
    for (int i = 0; i < header.NumberOfSections; ++i) {
        IMAGE_SECTION_HEADER section{};
        if (!read(section) || std::uint64_t{section.PointerToRawData} + section.SizeOfRawData > size) return true;
    }
    return false;
}

std::string loader_error(const std::error_code& reported) { return reported.message(); }

bool sync(const std::filesystem::path& file) {
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return false;
    const bool written = FlushFileBuffers(handle) != 0;
    return CloseHandle(handle) != 0 && written;
}

std::uint64_t memory() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

unsigned cores() { return std::max(1U, std::thread::hardware_concurrency()); }

namespace {

BOOL WINAPI on_interrupt(DWORD /*event*/) {
    static std::atomic<ULONGLONG> first_milliseconds = 0;
    if (!interrupted.exchange(true)) {
        first_milliseconds = GetTickCount64();
    } else if (first_milliseconds != 0 && GetTickCount64() - first_milliseconds > 1000) {
        TerminateProcess(GetCurrentProcess(), 130);
    }
    return TRUE;
}

void (*report_crash)(const char*, std::span<const Frame>) = nullptr;

void crash(const char* cause, CONTEXT context) {
    static std::array<Frame, 4096> frames;
    std::size_t count = 0;
    while (context.Rip != 0 && count < frames.size()) {
        DWORD64 base = 0;
        RUNTIME_FUNCTION* function = RtlLookupFunctionEntry(context.Rip, &base, nullptr);
        if (function == nullptr) break;
        const auto* start = reinterpret_cast<const void*>(base + function->BeginAddress);
        if (count == 0 || frames[count - 1].function != start)
            frames[count++] = {start, reinterpret_cast<const void*>(base)};
        void* handler_data = nullptr;
        DWORD64 frame = 0;
        RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, context.Rip, function, &context, &handler_data, &frame, nullptr);
    }
    report_crash(cause, std::span(frames).first(count));
    TerminateProcess(GetCurrentProcess(), 1);
}

LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    const bool access = exception->ExceptionRecord->ExceptionCode == EXCEPTION_ACCESS_VIOLATION;
    crash(access ? "Access violation" : "Unhandled exception", *exception->ContextRecord);
    return EXCEPTION_EXECUTE_HANDLER;
}

void on_abort(int /*signal*/) {
    CONTEXT context{};
    RtlCaptureContext(&context);
    crash("Aborted", context);
}

}  // namespace

void catch_interrupts() { SetConsoleCtrlHandler(on_interrupt, TRUE); }

const void* module_of(const void* address) {
    HMODULE module = nullptr;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       static_cast<const char*>(address), &module);
    return module;
}

void catch_crashes(void (*report)(const char*, std::span<const Frame>)) {
    report_crash = report;
    prepare_thread_for_crashes();
    SetUnhandledExceptionFilter(on_exception);
    std::signal(SIGABRT, on_abort);
}

void prepare_thread_for_crashes() {
    ULONG bytes = 64 * 1024;
    [[maybe_unused]] thread_local const BOOL guaranteed = SetThreadStackGuarantee(&bytes);
}

bool errors_go_to_terminal() { return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_CHAR; }

void write_error(std::string_view message) {
    DWORD written = 0;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), message.data(), static_cast<DWORD>(message.size()), &written, nullptr);
}

}  // namespace plasmid::platform
