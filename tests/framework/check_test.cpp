#include "support/catch.hpp"
#include "support/program.hpp"

using namespace test;

TEST_CASE("every bundled plugin passes every check", "[check]") {
    std::string configs;
    for (const auto& example : fs::directory_iterator(source("configs/examples"))) {
        if (!example.is_directory()) configs += " --config " + example.path().string();
    }
    for (const auto& library : fs::directory_iterator(plugin_folder())) {
        if (library.path().extension() != ".so") continue;
        const Printed output = Folder().shell("plasmid check --timeout 200 " + library.path().string() + configs);
        CHECK(output.status == 0);
        CHECK_THAT(output.out, CONTAINS("; 0 failed; 0 skipped."));
    }
}

TEST_CASE("each check fails on a plugin that breaks its rule, and says what to change", "[check]") {
    const Printed output = Folder().shell("plasmid check --timeout 8 " + fixture("faulty"));
    CHECK(output.status == 1);
    const std::vector<std::array<std::string, 3>> findings{
        {"problem/undescribed", "descriptor", "Say in one line what it does"},
        {"problem/bad-default", "defaults", "size must be a whole number from 1"},
        {"problem/crashing", "defaults", "Plasmid crashed"},
        {"problem/hanging", "defaults", "did not finish within 8 s"},
        {"problem/wrong-moves", "incremental", "Both must give the whole score"},
        {"problem/wrong-structure", "indices", "Count genes from 0"},
        {"problem/racy", "threads", "Keep scratch space in local variables"},
        {"selection/unbounded", "bounds", R"(Narrow the bounds of "elite")"},
        {"selection/off-by-one", "indices", "rows below pool.size()"},
        {"replacement/shuffling", "indices", "A place keeps its own row"},
        {"mutation/own-generator", "seed", "Draw only from the Random that you are given"},
        {"model/overflowing", "space", "gene 0 is 3, but must be below 3"},
        {"model/forgetful", "state", "List every member that changes"},
        {"local-search/boasting", "scores", "not that genome's"},
        {"observer/last-straw", "defaults", "Plasmid crashed"},
        {"publisher/unprintable", "defaults", "out of paper"}};
    for (const auto& [component, name, advice] : findings) {
        const std::size_t failure = output.out.find("  failed", output.out.find(component + '\n'));
        REQUIRE(failure != std::string::npos);
        CHECK_THAT(output.out.substr(failure, output.out.find('\n', failure) - failure),
                   CONTAINS("failed   " + name) && CONTAINS(advice));
    }
    CHECK_THAT(output.out, CONTAINS("; " + std::to_string(findings.size()) + " failed;"));
}

TEST_CASE("a library that does not load is a finding too", "[check]") {
    const Printed output = Folder().shell("plasmid check " + fixture("HOLLOW"));
    CHECK(output.status == 2);
    CHECK_THAT(output.out, CONTAINS("it has no create function"));
}
