#pragma once

#include <filesystem>
#include <fstream>
#include <mutex>
#include <plasmid/plasmid.hpp>

namespace plasmid {

/// A file in the run's folder that grows line by line. Its length is its state, so that a run that goes on from saved
/// state cuts off what was written after it.
class LogFile {
public:
    /// Does nothing in a run without files.
    void open(Context context, const char* name, const std::string& header) {
        if (context.folder() == nullptr) return;
        path_ = std::filesystem::path(context.folder()) / name;
        std::error_code missing;
        const std::uint64_t found = std::filesystem::file_size(path_, missing);
        length_ = missing ? 0 : std::min(length_, found);
        if (!missing) std::filesystem::resize_file(path_, length_);
        file_.open(path_, std::ios::binary | std::ios::app);
        if (length_ == 0) add(header);
    }

    bool wanted() const { return !path_.empty(); }

    void add(const std::string& line) {
        const std::scoped_lock lock(mutex_);
        file_ << line << '\n';
        length_ += line.size() + 1;
    }

    /// Any thread. A fault shows only here, so a full disk does not end a search.
    void flush() {
        const std::scoped_lock lock(mutex_);
        if (wanted() && !file_.flush())
            throw std::runtime_error("cannot write " + path_.string() + ". Is the disk full?");
    }

    void state(Archive& keep) {
        flush();
        keep(length_);
    }

private:
    std::filesystem::path path_;
    std::mutex mutex_;
    std::ofstream file_;
    std::uint64_t length_ = 0;
};

}  // namespace plasmid
