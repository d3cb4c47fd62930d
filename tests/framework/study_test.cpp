#include <plasmid/quantile.hpp>

#include "study/statistics.hpp"
#include "support/learning.hpp"

using namespace test;

namespace {

const std::string small =
    "problems: {ones: {type: onemax, length: 30}}\nalgorithms: {climb: hill-climber, blind: random-search}\nstop: "
    "{evaluations: 200}\n";

Printed compare(const Folder& folder, const std::string& experiment,
                const std::string& options = "--out study --json") {
    folder.write("e.yaml", experiment);
    return folder.shell("plasmid compare e.yaml " + options);
}

Json findings(const Folder& folder, const std::string& experiment, const std::string& options = "--out study --json") {
    const Printed output = compare(folder, experiment, options);
    CAPTURE(output.err);
    REQUIRE(output.status == 0);
    return Json::parse(output.out);
}

Json timeless(Json found) {
    for (Json& cell : found["cells"]) cell.erase("seconds");
    return found;
}

std::ptrdiff_t lines(const std::string& content) { return std::ranges::count(content, '\n'); }

}  // namespace

TEST_CASE("the statistics agree with SciPy 1.10 and NumPy", "[study]") {
    using Sample = std::vector<int>;
    // mannwhitneyu(a, b, method="asymptotic")
    const auto plain = statistics::RankTest().add(Sample{19, 22, 16, 29, 24}, Sample{20, 11, 17, 12});
    CHECK(plain.a12() == Approx(1 - 17.0 / 20));
    CHECK(plain.p() == Approx(0.11134688653314041));
    const auto tied =
        statistics::RankTest().add(Sample{1, 2, 2, 3, 3, 3, 4, 7, 7, 9}, Sample{3, 4, 4, 5, 7, 7, 8, 9, 9, 9, 10, 12});
    CHECK(tied.a12() == Approx(1 - 22.0 / 120));
    CHECK(tied.p() == Approx(0.012508002603701504));
    CHECK(statistics::RankTest().add(Sample{5, 5, 5}, Sample{5, 5}).p() == 1);
    // Each instance is ranked on its own.
    CHECK(statistics::RankTest().add(Sample{1, 2}, Sample{3, 4}).add(Sample{101, 102}, Sample{103, 104}).a12() == 1);
    const std::vector<double> sorted{1, 2, 4, 8, 16, 32};
    CHECK(std::array{quantile(sorted, 0.25), quantile(sorted, 0.5), quantile(sorted, 0.75)} ==
          std::array{2.5, 6.0, 14.0});
    CHECK(statistics::exponent(std::vector<std::array<double, 2>>{{10, 120}, {20, 530}, {50, 2900}}) ==
          Approx(1.97244796));
    // By hand: the smallest times 5, the next times 4 and so on, never falling, and at most 1.
    CHECK(statistics::holm({0.125, 0.0625, 0.625, 0.140625, 0.75}) == std::vector{0.5, 0.3125, 1.0, 0.5, 1.0});
    CHECK(statistics::hypervolume({{1, 3}, {3, 1}, {2, 2}, {1, 1}, {-1, 9}}, {0, 0}) == 6);
}

TEST_CASE("a study is fair by default, and each of its runs is the run of that config", "[study]") {
    const Folder folder;
    const Json found = findings(folder,
                                "problems: {t: {type: trap, length: 12, k: 4}}\nalgorithms: {ga: {type: sga, "
                                "population: 30}, raced: ecga, usual: auto}\nseeds: 9\nstop: {evaluations: 600}");
    double spent = 0;
    int successes = 0;
    for (int seed = 1; seed <= 9; ++seed) {
        const auto run = search(
            text("problem: {type: trap, length: 12, k: 4, shuffle: ", seed,
                 "}\nalgorithm: {type: sga, population: 30}\nblack_box: true\nstop: {evaluations: 600}\nseed: ", seed));
        spent += static_cast<double>(run->gate().evaluations());
        successes += run->stopped() == StopReason::target ? 1 : 0;
    }
    REQUIRE((successes > 0 && successes < 9));
    CHECK(found["cells"][0]["successes"] == successes);
    CHECK(found["cells"][0]["expected_evaluations"] == spent / successes);
    CHECK(found["cells"][0]["population"] == "fixed at 30");
    CHECK(found["cells"][1]["population"] == "raced");
    CHECK(found["cells"][2]["population"] == "no setting");
    CHECK(found["comparisons"].size() == 3);
    CHECK(lines(folder.read("study/runs.csv")) == 28);
}

TEST_CASE("a study goes on where it stopped, at any number of processes", "[study]") {
    const Folder folder;
    const Json whole = timeless(findings(folder, small + "seeds: 8", "--out whole --json --threads 1"));
    CHECK(whole["comparisons"][0]["first"] == "climb");
    CHECK(whole["comparisons"][0]["a12"] == 1);
    findings(folder, small + "seeds: 3");
    folder.shell("truncate -s -20 study/outcomes");
    CHECK(timeless(findings(folder, small + "seeds: 8", "--out study --json --threads 3")) == whole);
    CHECK(lines(folder.read("study/outcomes")) == 17);
    CHECK_THAT(compare(folder, "problems: {other: {type: onemax, length: 5}}\nalgorithms: sga").err,
               CONTAINS("shares no cell with this one"));
    CHECK_THAT(compare(folder, small, "--out .").err, CONTAINS("holds something other than a study"));
}

TEST_CASE("an interrupted study keeps its finished runs, and no half one", "[study]") {
    const Folder folder;
    folder.write("e.yaml",
                 "problems: {easy: {type: onemax, length: 5}, endless: {type: onemax, length: 5, target: "
                 "6}}\nalgorithms: random-search\nseeds: 2\nstop: {seconds: 500}");
    const Printed output = folder.shell("plasmid compare e.yaml --out study & " +
                                        until("[ \"$(grep -cs success study/outcomes)\" = 2 ]") + "kill $!; wait $!");
    CHECK(output.status == 130);
    CHECK(lines(folder.read("study/outcomes")) == 2);
}

TEST_CASE("a run that crashes costs only itself", "[study]") {
    const Folder folder;
    const Printed output = compare(
        folder, text("plugins: [", fixture("faulty"),
                     "]\nproblems: {bad: crashing, '=good': {type: onemax, length: 9}}\nalgorithms: sga\nseeds: 3"));
    REQUIRE(output.status == 0);
    const Json cells = Json::parse(output.out)["cells"];
    CHECK(cells[0]["errors"] == 3);
    CHECK(cells[1]["successes"] == 3);
    CHECK_THAT(output.err, CONTAINS("3 of the runs") && CONTAINS("crashing"));
    CHECK_THAT(folder.read("study/runs.csv"), CONTAINS("\n\"'=good\",sga,raced,"));
}

TEST_CASE("sweeps make cells, and a pattern pools files, each with its own target", "[study]") {
    const Folder folder;
    folder.write("a1.txt", "2 1\n1 2 5\n");
    folder.write("a2.txt", "2 1\n1 2 7\n");
    folder.write("known.tsv", "file\tinstance\tvalue\na1.txt\t\t5\na2.txt\t\t8\n");
    const Json found = findings(folder, R"(
problems:
  cuts: {type: maxcut, file: a*.txt, algorithms: {ga: {type: sga, population: 4, selection: {size: {sweep: {from: 2, to: 3}}}}}}
  ones: {type: onemax, length: {sweep: [20, 80]}}
  two: {type: zdt1, length: 2, reference: [1, 1], algorithms: nsga2, stop: {evaluations: 5000}}
algorithms: hill-climber
targets: known.tsv
seeds: 4
stop: {evaluations: 300})");
    const Json& cells = found["cells"];
    REQUIRE(cells.size() == 5);
    CHECK(cells[1]["algorithm"] == "ga selection.size=3");
    CHECK(cells[1]["runs"] == 8);
    CHECK(cells[1]["successes"] == 4);
    CHECK(cells[3]["problem"] == "ones length=80");
    CHECK(found["scaling"].at(0)["exponent"].get<double>() == Approx(1).margin(0.1));
    CHECK(cells[4]["value"]["median"].get<double>() == Approx(2.0 / 3).margin(0.005));

    const Json index = Json::parse(folder.read("study/ioh/3_hill-climber/IOHprofiler_f2_ones.json"));
    CHECK(index["maximization"] == true);
    const Json& scenario = index["scenarios"].at(1);
    CHECK(scenario["dimension"] == 80);
    CHECK(scenario["runs"].size() == 4);
    const std::string log = folder.read("study/ioh/3_hill-climber/" + scenario["path"].get<std::string>());
    CHECK(log.starts_with("evaluations raw_y\n1 "));
    CHECK(log.ends_with(text('\n', scenario["runs"][3]["evals"].dump(), " 80.0\n")));

    // A changed file is another instance.
    folder.write("a2.txt", "2 1\n1 2 8\n");
    CHECK(Json::parse(folder.shell("plasmid compare e.yaml --out study --json").out)["cells"][1]["successes"] == 8);
}

TEST_CASE("a study makes its runs again once a preset has changed", "[study]") {
    const Folder folder;
    const auto successes = [&](const char* body) {
        folder.write("mine.preset.yaml", text("summary: Mine\nbody: ", body));
        return findings(folder,
                        "plugins: [mine.preset.yaml]\nproblems: {ones: {type: onemax, length: 30}}\nalgorithms: "
                        "mine\nseeds: 3\nstop: {evaluations: 200}")["cells"][0]["successes"];
    };
    CHECK(successes("random-search") == 0);
    CHECK(successes("hill-climber") == 3);
}

TEST_CASE("bisection finds a population at which all runs succeed, close above one at which some do not", "[study]") {
    const Folder folder;
    const std::string common =
        "problems: {t: {type: trap, length: 16, k: 4}}\nseeds: 5\nstop: {evaluations: 1e5, convergence: "
        "true}\nalgorithms: {e: {type: ecga, population: ";
    const Json cell = findings(folder, common + "bisect}}")["cells"][0];
    const std::string how = cell["population"];
    REQUIRE(how.starts_with("bisected to "));
    const int found = std::stoi(how.substr(12));
    const Json near = findings(folder, text(common, "{sweep: {from: ", found - found / 10, ", to: ", found, "}}}}"),
                               "--out near --json")["cells"];
    CHECK(near.back()["successes"] == 5);
    CHECK(near.back()["evaluations"] == cell["evaluations"]);
    CHECK(std::ranges::any_of(near, [](const Json& other) { return other["successes"] < 5; }));
}

TEST_CASE("a faulty experiment is refused before anything is written", "[study]") {
    const Folder folder;
    for (const auto& [experiment, message] : std::vector<std::pair<std::string, std::string>>{
             {small + "sedes: 3", "e.yaml:4:1: an experiment has no key \"sedes\". Did you mean \"seeds\"?"},
             {small + "seeds: 0", "seeds must be a whole number from 1"},
             {small + "seeds: 1e6", "at most 1000000 runs"},
             {"problems: {a: {type: onemax, length: 5}}", "needs \"algorithms\""},
             {"problems: {a: {type: onemax, length: [5, 6]}}\nalgorithms: sga", "write {sweep: [a, b]}"},
             {"problems: {a: {type: onemax, length: {sweep: []}}}\nalgorithms: sga", "sweep must be a list of values"},
             {"problems: {a: {type: onemax, length: 5}}\nalgorithms: [sga, cma-es]",
              "e.yaml:2:19: algorithm \"cma-es\" does not fit"},
             {"problems: {a: {type: onemax, length: 5}}\nalgorithms: [sga, sga]", "is listed twice"},
             {"problems: {a: {type: maxcut, file: '*.nothing'}}\nalgorithms: sga", "no file matches"},
             {"problems: {a: {type: trap, length: 5}}\nalgorithms: fda", "unless it says `black_box: false`"},
             {"problems: [zdt1]\nalgorithms: nsga2", "reference: [1.1, 1.1]"}}) {
        const Printed output = compare(folder, experiment);
        CHECK(output.status == 2);
        CHECK_THAT(output.err, CONTAINS(message));
    }
    CHECK(!fs::exists(folder.path() / "study"));
}
