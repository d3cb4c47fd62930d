#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <plasmid/plasmid.hpp>

/// Starting and ending other programs, on POSIX systems.
namespace plasmid {

using Strings = std::vector<std::string>;

class FileHandle {
public:
    FileHandle() = default;
    explicit FileHandle(int number) : number_(number) {}
    FileHandle(FileHandle&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileHandle& operator=(FileHandle&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~FileHandle() {
        if (number_ >= 0) close(number_);
    }

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_ = -1;
};

struct Pipe {
    FileHandle reading, writing;

    static Pipe open() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot open a pipe to a worker");
        return {FileHandle(ends[0]), FileHandle(ends[1])};
    }
};

/// A program as it is started: never through a shell.
struct Program {
    std::string path;
    Strings arguments;  ///< From its own name on.
    std::string folder;
    Strings environment;

    /// With these three as its standard streams, or else the null device, in a group; 0 for a new one.
    pid_t start(std::array<int, 3> streams, pid_t group) const {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        for (int stream = 0; const int source : streams) {
            source < 0 ? posix_spawn_file_actions_addopen(&actions, stream++, "/dev/null", O_RDWR, 0)
                       : posix_spawn_file_actions_adddup2(&actions, source, stream++);
        }
        posix_spawn_file_actions_addclosefrom_np(&actions, 3);
        posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        posix_spawnattr_setpgroup(&attributes, group);
        pid_t started = 0;
        const int error = posix_spawn(&started, path.c_str(), &actions, &attributes, pointers(arguments).data(),
                                      pointers(environment).data());
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        if (error == 0) return started;
        const char* hint = error == ENOEXEC || error == ENOENT
                               ? " A script needs a first line such as #!/bin/sh, ended the Unix way, or its "
                                 "interpreter before it in `run`."
                               : "";
        throw std::runtime_error(text("cannot start ", path, ": ", std::generic_category().message(error), ".", hint));
    }

private:
    static std::vector<char*> pointers(const Strings& words) {
        std::vector<char*> list(words.size() + 1);
        std::ranges::transform(words, list.begin(),
                               [](const std::string& word) { return const_cast<char*>(word.c_str()); });
        return list;
    }
};

/// A process group with a scratch folder, both of which end with this object or with this process, even if it is
/// killed: the group's leader only waits for a pipe from here to close, and then ends the rest.
class ProcessGroup {
public:
    ProcessGroup()
        : lifeline_(Pipe::open()),
          scratch_(
              (std::filesystem::absolute(std::filesystem::temp_directory_path()) / "plasmid-worker-XXXXXX").string()) {
        if (mkdtemp(scratch_.data()) == nullptr)
            throw std::system_error(errno, std::generic_category(), "cannot make the scratch folder " + scratch_);
        const Program guard{
            "/bin/sh",
            {"plasmid-guard", "-c", R"(trap '' HUP INT TERM; read -r _; rm -rf -- "$1"; kill -9 0)", "sh", scratch_},
            "/",
            {"PATH=/usr/bin:/bin"}};
        leader_ = guard.start({lifeline_.reading.number(), -1, -1}, 0);
        lifeline_.reading = {};
    }
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

    ~ProcessGroup() {
        kill(-leader_, SIGKILL);
        if (member_ != 0) kill(member_, SIGKILL);  // It may have left the group.
        for (const pid_t child : {leader_, member_}) {
            if (child != 0) waitpid(child, nullptr, 0);
        }
        std::error_code ignored;
        std::filesystem::remove_all(scratch_, ignored);
    }

    const std::string& scratch() const { return scratch_; }
    bool running() const { return member_ != 0; }

    /// One at a time.
    void start(const Program& program, std::array<int, 3> streams) { member_ = program.start(streams, leader_); }

    /// How the program ended, as waitpid gives it, if it has.
    std::optional<int> ended() {
        int status = 0;
        if (member_ == 0 || waitpid(member_, &status, WNOHANG) == 0) return std::nullopt;
        member_ = 0;
        return status;
    }

private:
    Pipe lifeline_;
    std::string scratch_;
    pid_t leader_ = 0;
    pid_t member_ = 0;
};

}  // namespace plasmid
