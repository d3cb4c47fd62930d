#include "support/workers.hpp"

using namespace test;

namespace {

const char* const small =
    "problem: {type: trap, length: 30, shuffle: 1}\nalgorithm: umda\nstop: {evaluations: 5000, target: none}\n";

std::string with_sample(const std::string& config) { return "plugins: [" + fixture("sample") + "]\n" + config; }

}  // namespace

TEST_CASE("a run's folder holds the result, the log, and a config that repeats it", "[cli]") {
    const Folder folder;
    const Printed first = folder.run(small, "--out first --json");
    REQUIRE(first.status == 0);
    CHECK(first.err.empty());
    CHECK(first.out == folder.read("first/result.json"));
    const Json result = Json::parse(first.out);
    CHECK(result["stopped"] == "evaluations");
    CHECK(result["best"]["genome"].size() == 30);
    CHECK(result["best"]["feasible"] == true);
    CHECK(folder.read("first/progress.csv")
              .starts_with("generation,evaluations,partial_evaluations,best,violation,mean\n1,32,0,"));
    CHECK_THAT(folder.shell("tail -1 first/progress.csv").out,
               CONTAINS(",5000,0," + result["best"]["value"].dump() + ",0,"));

    CHECK(timeless(folder.shell("plasmid run first/config.yaml --out again --json").out) == timeless(first.out));
    CHECK(folder.read("again/progress.csv") == folder.read("first/progress.csv"));
    CHECK(folder.read("again/config.yaml") == folder.read("first/config.yaml"));
}

TEST_CASE("a run never overwrites another", "[cli]") {
    const Folder folder;
    folder.write("taken/notes.txt", "mine");
    const Printed refused = folder.run(small, "--out taken");
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, CONTAINS("taken: this folder is not empty"));
    CHECK(folder.shell("ls -A taken").out == "notes.txt\n");
    folder.shell("for i in 1 2 3 4; do plasmid run c.yaml & done; wait");
    CHECK(folder.shell("ls runs/*/result.json | wc -l").out == "4\n");
}

TEST_CASE("file names are data, whatever they hold", "[cli]") {
    const Folder folder;
    folder.write("é $(x) #1/a: b.txt", "2 3\n5 2\n4 2\n");
    folder.write("é $(x) #1/c.yaml", "problem: {type: knapsack, file: 'a: b.txt'}\nalgorithm: exhaustive");
    CHECK(folder.shell("plasmid run 'é $(x) #1/c.yaml' --out o").status == 0);
    CHECK(Json::parse(folder.shell("plasmid run o/config.yaml --no-files --json").out)["best"]["value"] == 5);
}

TEST_CASE("a faulty command line exits with 2", "[cli]") {
    const Folder folder;
    folder.write("c.yaml", small);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"rnu c.yaml", R"(Did you mean "run"?)"},
        {"run", "CONFIG is missing"},
        {"run c.yaml extra", "a word too many"},
        {"run gone.yaml", "gone.yaml: there is no such file"},
        {"run c.yaml --thread 2", R"(Did you mean "--threads"?)"},
        {"run c.yaml --threads -1", "from 1 to 1024"},
        {"run c.yaml --seed -1", "--seed: the config: seed must be"},
        {"run c.yaml --seed 1 --seed 2", "given twice"},
        {"run c.yaml --out --json", "--out"},
        {"run c.yaml --out o --no-files", "contradict"},
        {"run c.yaml --out c.yaml/below", "cannot write this folder"},
        {"run c.yaml --set seed", "PATH=VALUE"},
        {"run c.yaml --set problem.lenght=5", R"(--set problem.lenght: problem "trap" has no parameter "lenght")"},
        {"list modle", R"(Did you mean "model"?)"},
        {"describe tournement", R"(Did you mean "tournament"?)"},
        {"new problme x", R"(Did you mean "problem"?)"},
        {"new problem ../x", "a name must be"},
        {"new problem trap", "already"},
        {"check gone.so", "no such library"},
        {"", "Usage"}};
    for (const auto& [arguments, message] : cases) {
        const Printed output = folder.shell("plasmid " + arguments);
        CHECK(output.status == 2);
        CHECK_THAT(output.err, CONTAINS(message));
    }
}

TEST_CASE("the program describes itself", "[cli]") {
    const Folder folder;
    CHECK_THAT(folder.shell("plasmid --version").out, CONTAINS("plugin ABI 1"));
    CHECK_THAT(folder.shell("plasmid run --help").out, CONTAINS("--set PATH=VALUE"));
    CHECK_THAT(folder.shell("plasmid describe pbil").out,
               CONTAINS("learning_rate: a number above 0 and at most 1; default 0.1"));
    CHECK_THAT(folder.shell("plasmid describe generational").out, CONTAINS("(algorithm)") && CONTAINS("(replacement)"));
    CHECK(Json::parse(folder.shell("plasmid list selection --json").out).size() == 6);
}

TEST_CASE("evaluate scores each line, and stops at one that is no genome", "[cli]") {
    const Folder folder;
    folder.write("c.yaml", "problem: {type: hiff, length: 8}");
    const Printed output =
        folder.shell(R"(printf '0 0 0 0 1 1 0 1\r\n\n1 1 1 1 1 1 1 1\n1 2 1 1 1 1 1 1\n' | plasmid evaluate c.yaml)");
    CHECK(output.out.starts_with(R"({"value":18,"violation":0,"feasible":true,"genome":[0,0,0,0,1,1,0,1],"details":{}})"
                                 "\n"
                                 R"({"value":32,)"));
    CHECK(output.status == 2);
    CHECK_THAT(output.err, CONTAINS(R"(standard input:4: value 2 must be a whole number from 0 to 1, but is "2")"));
    CHECK_THAT(folder.shell("echo 1 0 | plasmid evaluate c.yaml").err,
               CONTAINS("has 8 values separated by spaces, but this line has 2"));
}

TEST_CASE("Ctrl-C ends the run with the best so far", "[cli]") {
    const Folder folder;
    folder.write("c.yaml", "problem: {type: trap, length: 500}\nalgorithm: sga\nstop: {seconds: none}");
    const Printed output = folder.shell("plasmid run c.yaml --seed 1 --out o --json & " +
                                        until("[ -s o/progress.csv ]") + "kill -INT $!; wait $!");
    CHECK(output.status == 130);
    CHECK(output.out == folder.read("o/result.json"));
    CHECK(Json::parse(output.out)["stopped"] == "interrupted");
    CHECK(Json::parse(output.out)["best"]["value"] > 100);
}

TEST_CASE("a crash while the report is drawn leaves the result saved", "[cli]") {
    const Folder folder;
    const Printed output = folder.run(
        text("plugins: [", fixture("faulty"), "]\nproblem: {type: onemax, length: 9}\nobservers: [last-straw]"),
        "--out o");
    CHECK_THAT(output.err, CONTAINS("Plasmid crashed"));
    CHECK(Json::parse(folder.read("o/result.json"))["best"]["value"] == 9);
}

TEST_CASE("the progress line shows on a terminal only", "[cli]") {
    const Folder folder;
    CHECK(folder.run("problem: {type: trap, length: 500}\nalgorithm: sga\nstop: {seconds: 0.5}").err.empty());
    CHECK_THAT(folder.shell("script -qc 'plasmid run c.yaml --no-files' /dev/null").out,
               CONTAINS("\rbest ") && CONTAINS(" evaluations | ") && CONTAINS(" s left"));
}

TEST_CASE("a plugin's exception names it, and the best so far is kept", "[cli]") {
    const Folder folder;
    const std::string threads = GENERATE("1", "2");
    const Printed output =
        folder.run(with_sample("problem: {type: probe, throw_at: 10, microseconds: 5}\nalgorithm: exhaustive"),
                   "--out o --threads " + threads);
    CHECK(output.status == 1);
    CHECK(output.err == "problem \"probe\" in " + fixture("sample") + " failed: the simulator is on fire\n");
    CHECK(Json::parse(folder.read("o/result.json"))["best"]["value"] == 9);
}

TEST_CASE("the last message after a crash names the library and the component", "[cli]") {
    const std::string way = GENERATE("pointer", "abort", "overflow");
    const Printed output =
        Folder().run("plugins: [" + fixture("faulty") +
                     "]\nalgorithm: {type: sga, mutation: own-generator}\nproblem: {type: crashing, by: " + way + "}");
    CHECK(output.status == 1);
    CHECK_THAT(output.err, CONTAINS(") in problem \"crashing\" of " + fixture("faulty") + ".\n"));
}

TEST_CASE("one seed gives one result with SIMD on and off", "[cli]") {
    const Folder folder;
    for (const std::string algorithm :
         {"umda", "pbil", "cga", "{type: umda, population: 4}", "{type: sga, replacement: restricted-tournament}"}) {
        const Printed with = folder.run(
            "problem: {type: onemax, length: 4321, shuffle: 1}\nseed: 3\nstop: {evaluations: 2000}\nalgorithm: " +
            algorithm);
        CHECK(timeless(with.out) ==
              timeless(folder.shell("PLASMID_SIMD=off plasmid run c.yaml --no-files --json").out));
    }
}

TEST_CASE("every example runs", "[cli]") {
    const Folder folder;
    for (const auto& example : fs::directory_iterator(source("configs/examples"))) {
        if (example.is_directory()) continue;
        CAPTURE(example.path());
        CHECK(folder.shell("plasmid run --no-files --set stop.evaluations=2000 " + example.path().string()).status ==
              0);
    }
}

TEST_CASE("the reference page is what the declarations give", "[cli]") {
    INFO("To renew it: build/bin/plasmid list --markdown > docs/reference.md");
    const bool fresh = Folder().shell("plasmid list --markdown").out == read_file(source("docs/reference.md"));
    CHECK(fresh);
}

TEST_CASE("a config may have any line ends", "[cli]") {
    for (const std::string end : {"\n", "\r\n", "\r"})
        CHECK(Folder()
                  .run(plasmid::text("# A comment", end, "problem: {type: onemax, length: 5}", end, "algorithm: umda"))
                  .status == 0);
}
