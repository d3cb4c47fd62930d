#include "check/child_process.hpp"

#include <iterator>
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

std::string run_self(const std::vector<std::string>& arguments) {
    process::ipstream pipe;
    process::child child(process::exe = program_path().string(), process::args = arguments,
                         process::std_in<process::null, (process::std_out & process::std_err)> pipe);
    std::string output(std::istreambuf_iterator<char>(pipe), {});
    child.wait();
    return output;
}

}  // namespace plasmid
