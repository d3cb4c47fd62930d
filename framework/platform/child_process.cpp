#include "platform/child_process.hpp"

#include <mutex>
#include <utility>  // Boost 1.74's Asio uses it without including it.

#ifdef __MINGW32__
// Boost 1.74's Process takes these from Microsoft's headers.
#include <winsock2.h>
#define __kernel_entry
#endif

// Boost 1.86 moved this interface.
#if __has_include(<boost/process/v1.hpp>)
#include <boost/process/v1.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
namespace process = boost::process;
#endif

#include "loading/library.hpp"

namespace plasmid {

struct ChildProcess::Pipes {
    process::opstream in;
    process::ipstream out;
    process::child child;
};

ChildProcess::ChildProcess(const std::vector<std::string>& arguments) {
    // A child that began meanwhile would inherit this one's end of the pipe, and hide its death.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    pipes_ = std::make_unique<Pipes>();
    pipes_->child = process::child(process::exe = program_path().string(), process::args = arguments,
                                   process::std_in<pipes_->in, (process::std_out & process::std_err)> pipes_->out);
}

ChildProcess::~ChildProcess() {
    std::error_code gone;
    pipes_->child.wait(gone);
}

void ChildProcess::write_line(const std::string& line) {
    if (pipes_->child.running()) pipes_->in << line << '\n' << std::flush;
}

std::optional<std::string> ChildProcess::read_line() {
    std::string line;
    if (!std::getline(pipes_->out, line)) return std::nullopt;
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

std::string run_self(const std::vector<std::string>& arguments) {
    ChildProcess child(arguments);
    std::string output;
    while (const auto line = child.read_line()) output += *line + '\n';
    return output;
}

}  // namespace plasmid
