#include "support/catch.hpp"
#include "support/program.hpp"

using namespace test;

TEST_CASE("a library that cannot serve is refused, with its name and the cause", "[loading]") {
    const Folder folder;
    const std::string whole = read_file(fixture("plain-v1"));
    const std::vector<std::pair<std::string, std::string>> cases{
        {"missing.so", "there is no plugin"},
        {folder.write("half.so", whole.substr(0, whole.size() / 2)), "truncated"},
        {folder.write("stub.so", whole.substr(0, 20)), "truncated"},
        {folder.write("empty.so", ""), "cannot load this as a library"},
        {folder.write("text.so", std::string(200, 'x')), "invalid ELF header"},
        {fixture("NO_ENTRY"), "not a Plasmid plugin"},
        {fixture("OTHER_ABI"), "is for ABI version 2, but this Plasmid has version 1"},
        {fixture("NEWER_HOST"), "needs a newer Plasmid"},
        {fixture("UNRESOLVED"), "undefined symbol: defined_nowhere"},
        {fixture("HOLLOW"), R"(the descriptor of component "hollow" is faulty)"},
    };
    for (const auto& [library, message] : cases) {
        const Printed output = folder.run("problem: {type: onemax, length: 5}\nplugins: [" + library + "]");
        CHECK(output.status == 2);
        CHECK_THAT(output.err, CONTAINS(library) && CONTAINS(message));
    }
}

TEST_CASE("plugins are found where the user says, and never in the current folder by accident", "[loading]") {
    const Folder folder;
    for (const char* copy : {"here.so", "sub/there.so"}) folder.write(copy, read_file(fixture("plain-v1")));
    const auto found = [&](const std::string& command) {
        return folder.shell(command).out.find("leading-ones") != std::string::npos;
    };
    CHECK_FALSE(found("plasmid list"));
    CHECK_FALSE(found("PLASMID_PLUGIN_PATH=::gone plasmid list"));
    CHECK(found("PLASMID_PLUGIN_PATH=gone:sub plasmid list"));
    CHECK(found("plasmid list --plugin here.so"));
    CHECK(found("plasmid list --plugin sub --plugin ./sub/there.so"));
    folder.write("sub/c.yaml", "plugins: [there]\nproblem: leading-ones");
    CHECK(found("plasmid run sub/c.yaml --no-files"));

    const Printed twice = folder.shell("plasmid list --plugin here.so --plugin sub");
    CHECK(twice.status == 2);
    CHECK_THAT(twice.err, CONTAINS("here.so") && CONTAINS("there.so") && CONTAINS("leading-ones"));
}

TEST_CASE("presets beside a library load with it", "[loading]") {
    const Folder folder;
    folder.write("lib/plain.so", read_file(fixture("plain-v1")));
    const auto with_preset = [&](const std::string& preset) {
        folder.write("lib/mine.preset.yaml", preset);
        return folder.run("plugins: [lib/plain.so]\nproblem: leading-ones\nalgorithm: mine");
    };
    CHECK(with_preset("summary: Mine\nbody: {$objectives: {one: {$space: {bits: flipper}}}}").status == 0);
    CHECK_THAT(with_preset("summary: Mine\nbody: mine").err, CONTAINS("stands for itself"));
    CHECK_THAT(with_preset("summary: Mine\nbody: {type: race, algorithm: mine}").err, CONTAINS("nest without end"));
    CHECK_THAT(with_preset("summary: Mine\nbody: {type: sga, population: $size}").err,
               CONTAINS(R"(mine.preset.yaml:2:31: the preset declares no parameter "size")"));
    CHECK_THAT(with_preset("summary: Mine\nbody: {type: sga, population: 1}").err,
               CONTAINS("c.yaml:3:12") && CONTAINS("mine.preset.yaml:2:31"));
}
