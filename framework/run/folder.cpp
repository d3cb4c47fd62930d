#include "run/folder.hpp"

#include <boost/interprocess/sync/file_lock.hpp>
#include <cerrno>
#include <cstring>
#include <ctime>
#include <fstream>
#include <plasmid/error.hpp>

#include "platform/platform.hpp"

namespace plasmid {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void refuse_folder(const fs::path& folder, const std::error_code& error) {
    throw BadInput("cannot write this folder: " + error.message() + ". Choose another with --out, or pass --no-files.",
                   folder.string());
}

}  // namespace

void claim_folder(const fs::path& folder, const std::string& config) {
    std::error_code error;
    fs::create_directories(folder, error);
    const bool empty = !error && fs::is_empty(folder, error);
    // Making a folder is the atomic step that only one of two runs can win.
    const fs::path claim = folder / ".claim";
    const bool claimed = empty && fs::create_directory(claim, error);
    if (error) refuse_folder(folder, error);
    const bool free = claimed && !fs::exists(folder / "config.yaml");
    if (free) write_file(folder / "config.yaml", config);
    if (claimed) fs::remove(claim);
    if (!free)
        throw BadInput("this folder is not empty, and a run never overwrites anything. Choose a new one.",
                       folder.string());
}

fs::path claim_new_folder(const std::string& name, const std::string& config) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> stamp{};
    std::strftime(stamp.data(), stamp.size(), "%Y%m%d-%H%M%S", std::localtime(&now));
    std::error_code error;
    fs::create_directories("runs", error);
    for (int attempt = 1; !error; ++attempt) {
        fs::path folder = fs::path("runs") / text(name, '-', stamp.data(), attempt == 1 ? "" : text('-', attempt));
        if (!fs::create_directory(folder, error)) continue;
        claim_folder(folder, config);
        return folder;
    }
    refuse_folder("runs", error);
}

void write_file(const fs::path& file, std::string_view content, bool durable) {
    const fs::path partial = file.string() + ".partial";
    std::ofstream output(partial, std::ios::binary);
    output << content;
    output.close();
    if (!output || (durable && !platform::sync(partial))) {
        const std::string cause = std::strerror(errno);
        std::error_code ignored;
        fs::remove(partial, ignored);
        throw std::runtime_error(text(file.string(), ": cannot write this file: ", cause, "."));
    }
    fs::rename(partial, file);
}

std::shared_ptr<void> lock_folder(const fs::path& folder) {
    namespace interprocess = boost::interprocess;
    const fs::path file = folder / ".lock";
    if (!std::ofstream(file, std::ios::app))
        throw BadInput(text("cannot write this folder: ", std::strerror(errno), "."), folder.string());
    try {
        auto lock = std::make_shared<interprocess::file_lock>(file.string().c_str());
        if (lock->try_lock()) return lock;
    } catch (const interprocess::interprocess_exception&) {
        return nullptr;  // Some file systems of clusters have no locks.
    }
    throw BadInput("another run is using this folder. Wait for it, or end it.", folder.string());
}

}  // namespace plasmid
