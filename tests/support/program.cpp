#include "support/program.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace test {

fs::path source(const std::string& relative) { return fs::path(SOURCE_DIR) / relative; }
std::string fixture(const std::string& name) { return BUILD_DIR "/tests/fixtures/" + name + ".so"; }
fs::path plugin_folder() { return BUILD_DIR "/lib/plasmid"; }

std::string read_file(const fs::path& file) {
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    return content.str();
}

std::string mpirun(int ranks) {
    // Open MPI leaves memory behind, which is not for the sanitizer to judge here.
    return "env ASAN_OPTIONS=detect_leaks=0 mpirun -n " + std::to_string(ranks) +
           " --oversubscribe --mca pml ob1 --mca btl self,vader --mca oob_tcp_if_include lo " +
           (geteuid() == 0 ? "--allow-run-as-root " : "");
}

Folder::Folder() {
    std::string pattern = (fs::temp_directory_path() / "plasmid-test-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    path_ = fs::canonical(pattern);
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string Folder::write(const std::string& name, const std::string& content) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << content;
    return (path_ / name).string();
}

Printed Folder::shell(const std::string& command) const {
    const std::string line =
        "cd '" + path_.string() + "' && PATH='" BUILD_DIR "/bin':$PATH && { " + command + "\n} >.out 2>.err </dev/null";
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(".out"), read(".err")};
}

Printed Folder::run(const std::string& config, const std::string& options) const {
    write("c.yaml", config);
    return shell("plasmid run c.yaml " + options);
}

}  // namespace test
