#include "support/workers.hpp"

using namespace test;

namespace {

/// Shell text that starts a command, kills it a moment after the condition holds, and prints a dot if it was running.
std::string killed(const std::string& command, const std::string& condition, double seconds) {
    return text(command, " > /dev/null & ", until(condition), "sleep ", seconds,
                "; kill -9 $! 2> /dev/null; wait $!; [ $? = 137 ] && printf .; ");
}

void check_same(const Folder& folder, const std::string& a, const std::string& b) {
    CHECK(timeless(folder.read(a + "/result.json")) == timeless(folder.read(b + "/result.json")));
    for (const char* file : {"/progress.csv", "/model.json", "/model.dot"})
        CHECK(folder.read(a + file) == folder.read(b + file));
}

std::string slow_bits(const std::string& algorithm) {
    return text("plugins: [", fixture("sample"),
                "]\nproblem: {type: awkward, length: 40, microseconds: 150}\nseed: 1\ncheckpoint: 0\nstop: "
                "{evaluations: 2500, target: none}\nalgorithm: ",
                algorithm);
}

}  // namespace

TEST_CASE("after kills at random moments, every algorithm ends as its unbroken run does", "[resume]") {
    Random random(1);
    std::size_t kills = 0;
    Names skipped;
    for (const std::string& algorithm : registry().names("algorithm")) {
        if (registry().find("algorithm", algorithm)->file == fixture("sample")) continue;
        const Folder folder;
        std::string config = slow_bits(algorithm == "fda" ? "{type: fda, groups: [[0, 1], [1, 2]]}" : algorithm);
        for (const char* space : {"permutation: 12", "reals: [[0, 1], [0, 2]]"}) {
            if (refusal(config).empty()) break;

            config = python_worker(folder,
                                   "time.sleep(0.001); value = sum(i * float(x) % 1.7 for i, x in enumerate(genes, 1))",
                                   space) +
                     ", folder: " + folder.path().string() +
                     "}\ncheckpoint: 0\nstop: {evaluations: 300}\nalgorithm: " + algorithm;
        }
        if (!refusal(config).empty()) {
            skipped.push_back(algorithm);
            continue;
        }
        CAPTURE(algorithm);
        folder.write("c.yaml", config);
        std::string script = "plasmid run c.yaml --out whole > /dev/null & " +
                             killed("plasmid run c.yaml --out cut", "[ -e cut/config.yaml ]", 0.06 * random.uniform());
        // A resume writes the config anew just before it goes on.
        for (int more = 0; more < 3; ++more)
            script +=
                "touch mark; " + killed("plasmid resume cut", "[ cut/config.yaml -nt mark ] || [ -e cut/result.json ]",
                                        0.06 * random.uniform());
        const Printed output = folder.shell(script + "wait; plasmid resume cut > /dev/null");
        CHECK(output.status == 0);
        kills += output.out.size();
        check_same(folder, "whole", "cut");
    }
    CHECK(kills >= 100);
    // A problem's own searches, and those that need another inside.
    CHECK(joined(skipped) == "beam-search, expanding-core, lin-kernighan, race, ruin-and-recreate");
}

TEST_CASE("a resume repeats no finished evaluation, and can extend a finished run", "[resume]") {
    const Folder folder;
    folder.write("c.yaml", python_worker(folder, "time.sleep(0.002)", "bits: 40") +
                               "}\nalgorithm: {type: sga, population: 70}\nstop: {evaluations: 300}");
    folder.shell(
        "plasmid run c.yaml --out whole; rm calls.log; plasmid run c.yaml --out part --set stop.evaluations=100");
    CHECK_THAT(folder.shell("plasmid resume part --set stop.seconds=99").err,
               CONTAINS("has finished, by its rule for evaluations"));
    CHECK_THAT(folder.shell("plasmid resume part --set stop.evaluations=50").err, CONTAINS("larger budget"));
    folder.shell(
        "plasmid resume part --set stop.evaluations=180; plasmid resume part --set stop.evaluations=300 --set "
        "problem.workers=3");
    check_same(folder, "whole", "part");
    CHECK(calls(folder) == 300);

    // Only the one that was in progress may be lost.
    folder.shell("rm calls.log; touch calls.log; " +
                 killed("plasmid run c.yaml --out cut", "[ $(wc -l < calls.log) -gt 100 ]", 0) +
                 "printf torn >> cut/journal; plasmid resume cut");
    check_same(folder, "whole", "cut");
    CHECK(calls(folder) <= 301);
}

TEST_CASE("a resume refuses, with the cause, what would make it go wrong", "[resume]") {
    const Folder folder;
    folder.write("graph.txt", "3 2\n1 2 1\n2 3 1\n");
    fs::copy(fixture("sample"), folder.path() / "mine.so");
    folder.run(
        "plugins: [mine.so]\nproblem: {type: maxcut, file: graph.txt}\nalgorithm: {type: portfolio, algorithms: [sga, "
        "idle]}\ncheckpoint: 0\nstop: {generations: 5}",
        "--out run");
    const auto resumed = [&](const std::string& before, const std::string& options = "") {
        return folder.shell("rm -rf copy; cp -r run copy; " + before +
                            "; plasmid resume copy --set stop.generations=9 " + options);
    };
    CHECK(resumed("true").status == 0);
    for (const char* damage : {"truncate -s -1 copy/checkpoint", ": > copy/checkpoint",
                               "printf x | dd of=copy/checkpoint bs=1 seek=900 conv=notrunc"}) {
        const Printed output = resumed(damage);
        CHECK(output.status == 2);
        CHECK_THAT(output.err, CONTAINS("checkpoint is damaged"));
    }
    CHECK_THAT(resumed("true", "--set seed=99").err, CONTAINS(R"("seed" differs)"));
    CHECK_THAT(folder.shell("plasmid resume .").err, CONTAINS("no run's folder"));
    CHECK_THAT(resumed("echo >> mine.so").err, CONTAINS("mine.so: this file has changed"));
    CHECK_THAT(resumed("sed -i 's/2 3 1/2 3 5/' graph.txt").err, CONTAINS("graph.txt: this file has changed"));
    CHECK(resumed("true", "--accept-changes").status == 0);
    CHECK_THAT(resumed("sed -i 's/^3 2/4 2/' graph.txt", "--accept-changes").err, CONTAINS("other genes"));

    folder.run(python_worker(folder) + "}\nstop: {evaluations: 5}", "--out script");
    CHECK_THAT(folder.shell("echo >> w.py; plasmid resume script --set stop.evaluations=9").err,
               CONTAINS("w.py: this file has changed"));
    folder.write("long.yaml", "problem: {type: onemax, length: 9}\nstop: {seconds: 100, target: none}");
    CHECK_THAT(folder
                   .shell("plasmid run long.yaml --out busy & " + until("[ -e busy/checkpoint ]") +
                          "plasmid resume busy; kill $!; wait")
                   .err,
               CONTAINS("another run is using this folder"));
}

TEST_CASE("a resume with tighter rules loses nothing", "[resume]") {
    const Folder folder;
    folder.run(
        "problem: {type: onemax, length: 2000}\nalgorithm: {type: umda, population: 20}\nseed: 1\ncheckpoint: 0\nstop: "
        "{generations: 30}",
        "--out run");
    const std::string report = folder.read("run/report.html");
    const Json before = Json::parse(folder.read("run/result.json"));
    CHECK_THAT(folder.shell("plasmid resume run --set stop.generations=3").err, CONTAINS("more than 3 generations"));
    CHECK_THAT(folder
                   .shell("cp -r run edited; rm edited/result.json; sed -i 's/generations: 30/generations: 3/' "
                          "edited/config.yaml; plasmid resume edited")
                   .err,
               CONTAINS("more than 3 generations"));
    const Printed output = folder.shell("plasmid resume run --set stop.generations=1e9 --set stop.target=1000");
    CHECK_THAT(output.out, CONTAINS("the target was reached"));
    const Json after = Json::parse(folder.read("run/result.json"));
    CHECK(after["stopped"] == "target");
    CHECK(after["best"] == before["best"]);
    CHECK(after["evaluations"] == before["evaluations"]);
    CHECK(folder.read("run/report.html") == report);
}

TEST_CASE("a run follows its project to another folder, and keeps its time and its algorithm's name", "[resume]") {
    const Folder folder;
    folder.write("c.yaml", python_worker(folder, "time.sleep(0.005)") + "}\nalgorithm: sga\nstop: {evaluations: 40}");
    const Printed output = folder.shell(
        "mkdir a; mv c.yaml w.py a; plasmid run a/c.yaml --out a/runs/one > /dev/null; mv a b; plasmid resume "
        "b/runs/one --set stop.evaluations=41");
    CHECK(output.status == 0);
    CHECK_THAT(output.out, CONTAINS("algorithm    sga"));
    CHECK(Json::parse(folder.read("b/runs/one/result.json"))["seconds"] >= 41 * 0.005);
}

TEST_CASE("an outage ends the run before it uses up the budget, and a resume goes on after it", "[resume]") {
    const Folder folder;
    const std::string worker = python_worker(
        folder, "if os.path.exists('down') and os.path.getsize('calls.log') > 400: sys.exit('no licence')");
    folder.shell("touch down calls.log");
    const Printed down = folder.run(worker + ", patience: 4}\nalgorithm: sga\nstop: {evaluations: 100}", "--out run");
    CHECK(down.status == 1);
    CHECK_THAT(down.err, CONTAINS("scored before") && CONTAINS("no licence"));
    const Json result = Json::parse(folder.shell("rm down; plasmid resume run --json").out);
    CHECK((result["evaluations"] == 100 && result["failed_evaluations"] == 3));
}

TEST_CASE("on a full disk the last checkpoint stays whole, and the best is still printed", "[resume]") {
    const Folder folder;
    folder.write("c.yaml",
                 "problem: {type: onemax, length: 4000}\nalgorithm: {type: race, patience: 1, algorithm: {type: sga, "
                 "selection: {size: 1}}}\nseed: 1\ncheckpoint: 0\nstop: {generations: 40}");
    // The populations outgrow a limit on the size of files.
    const Printed full = folder.shell("trap '' XFSZ; ulimit -f 100; plasmid run c.yaml --out full --json");
    CHECK_THAT(full.err, CONTAINS("No checkpoint was saved"));
    const Printed whole = folder.shell("plasmid run c.yaml --out whole --json");
    CHECK(timeless(full.out) == timeless(whole.out));
    CHECK(folder.shell("rm full/result.json; plasmid resume full").status == 0);
    check_same(folder, "whole", "full");
}

TEST_CASE("the stored runs of each format version still resume", "[resume]") {
    for (const auto& version : fs::directory_iterator(source("tests/stored-runs"))) {
        const Folder folder;
        fs::copy(version.path(), folder.path() / "run");
        const Json before = Json::parse(folder.read("run/result.json"));
        const Printed output = folder.shell(
            text("plasmid resume run --json --set stop.generations=", before["generations"].get<int>() + 100));
        CAPTURE(version.path(), output.err);
        REQUIRE(output.status == 0);
        const Json after = Json::parse(output.out);
        CHECK(after["evaluations"] > before["evaluations"]);
        // The last rows are from after the checkpoint.
        CHECK(folder
                  .shell(text("head -n -2 ", (version.path() / "progress.csv").string(),
                              " | grep -cvxFf run/progress.csv"))
                  .out == "0\n");
    }
}
