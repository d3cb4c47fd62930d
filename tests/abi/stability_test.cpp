#include <regex>

#include "support/catch.hpp"
#include "support/program.hpp"

using namespace test;

namespace {

/// Without comments and white space.
std::string code_of(const fs::path& header) {
    std::string code = read_file(header);
    for (std::size_t at = code.find("/*"); at != std::string::npos; at = code.find("/*"))
        code.erase(at, code.find("*/", at) + 2 - at);
    std::erase_if(code, [](char letter) { return letter == ' ' || letter == '\n'; });
    return code;
}

}  // namespace

TEST_CASE("every struct and enum of ABI version 1 is still the start of today's", "[abi]") {
    int compared = 0;
    for (const auto& frozen : fs::directory_iterator(source("tests/abi/v1/plasmid/abi"))) {
        const std::string old = code_of(frozen.path());
        const std::string today = code_of(source("sdk/include/plasmid/abi") / frozen.path().filename());
        const std::regex opening("(typedefstruct[a-z_]+|enum)\\{");
        for (auto found = std::sregex_iterator(old.begin(), old.end(), opening); found != std::sregex_iterator();
             ++found, ++compared) {
            const auto start = static_cast<std::size_t>(found->position());
            CHECK_THAT(today, CONTAINS(old.substr(start, old.find('}', start) - start)));
        }
    }
    CHECK(compared > 30);
}

TEST_CASE("a C99 plugin built against the frozen headers runs, and mixes with bundled components", "[abi]") {
    const Folder folder;
    const std::string plugin = "seed: 1\nplugins: [" + fixture("plain-v1") + "]\n";
    for (const char* pair : {"problem: leading-ones\nalgorithm: flipper", "problem: leading-ones\nalgorithm: sga",
                             "problem: {type: onemax, length: 70}\nalgorithm: flipper"}) {
        CHECK_THAT(folder.run(plugin + pair).out, CONTAINS(R"("stopped":"target")"));
    }
    CHECK_THAT(folder.shell("plasmid check " + fixture("plain-v1")).out, CONTAINS("0 failed; 0 skipped"));
}

TEST_CASE("a bundled plugin exports its entry point and nothing else", "[abi]") {
    const Folder folder;
    for (const auto& file : fs::directory_iterator(plugin_folder())) {
        if (file.path().extension() != ".so") continue;
        CHECK(folder.shell("nm -D --defined-only --format=just-symbols " + file.path().string()).out ==
              "plasmid_entry\n");
    }
}
