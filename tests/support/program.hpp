#pragma once

#include <filesystem>
#include <string>

namespace test {

namespace fs = std::filesystem;

/// Within the source tree, and a test plugin by its name.
fs::path source(const std::string& relative);
std::string fixture(const std::string& name);
fs::path plugin_folder();

std::string read_file(const fs::path& file);

/// What starts the program on this many ranks of this machine.
std::string mpirun(int ranks);

/// Shell text that waits for a condition, for at most a minute.
inline std::string until(const std::string& condition) {
    return "n=0; until " + condition + " || [ $n = 12000 ]; do n=$((n + 1)); sleep 0.005; done; ";
}

struct Printed {
    int status;  ///< As a shell gives it.
    std::string out, err;
};

/// A temporary folder in which to use the real program.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    const fs::path& path() const { return path_; }
    /// Returns the file's whole path.
    std::string write(const std::string& name, const std::string& content) const;
    std::string read(const std::string& name) const { return read_file(path_ / name); }

    /// Runs a shell command here, with `plasmid` on the PATH.
    Printed shell(const std::string& command) const;
    /// Writes the config as c.yaml and runs it.
    Printed run(const std::string& config, const std::string& options = "--no-files --json") const;

private:
    fs::path path_;
};

}  // namespace test
