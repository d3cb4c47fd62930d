#include <set>
#include <sstream>

#include "support/workers.hpp"

using namespace test;

namespace {

/// Whether any of the processes in the file `pids` still runs, once all have had time to end.
bool any_alive(const Folder& folder) {
    const std::string alive = "for pid in $(cat pids); do grep -sh '^State:.[^Z]' /proc/$pid/status; done | grep -q .";
    REQUIRE_FALSE(folder.read("pids").empty());
    return folder.shell(until("! " + alive) + alive).status == 0;
}

constexpr const char* hang_with_child =
    "import subprocess; open('pids', 'a').write(f'{os.getpid()} {subprocess.Popen([\"sleep\", \"600\"]).pid} '); "
    "time.sleep(600)";

}  // namespace

TEST_CASE("a worker is asked exactly as often as the result says, and its other lines are its log", "[command]") {
    const Folder folder;
    const Printed output =
        folder.run(python_worker(folder, "print(99); print('the score 99'); print('score 99', file=sys.stderr)") +
                       "}\nstop: {target: 24}",
                   "--json --out run");
    const Json result = Json::parse(output.out);
    CHECK((result["best"]["value"] == 24 && result["stopped"] == "target"));
    CHECK(result["evaluations"] == calls(folder));
    CHECK_THAT(folder.read("run/workers.log"), CONTAINS("the score 99\n") && CONTAINS("\nscore 99\n"));
}

TEST_CASE("the example workers in Python, shell and C work from any folder", "[command]") {
    const Folder folder;
    const auto best = [&](const std::string& name, const std::string& options = "") {
        return Json::parse(folder
                               .shell("plasmid run --json --no-files --seed 1 " +
                                      source("configs/examples/" + name).string() + options)
                               .out)["best"];
    };
    CHECK(best("command.yaml")["value"] == 30);
    CHECK(best("command.yaml", " --set 'problem.run=[" + fs::path(fixture("sample")).replace_filename("ones").string() +
                                   "]'")["value"] == 30);
    CHECK(best("shell.yaml", " --set algorithm=exhaustive --set stop.evaluations=200")["genome"] ==
          Json::parse("[3, 3, 6]"));
    const Json sink = best("heat-sink.yaml");
    CHECK(
        (sink["feasible"] == true && sink["genome"][2] == "aluminium" && sink["details"]["fins"] == sink["genome"][1]));
    const std::string evaluate = " | plasmid evaluate " + source("configs/examples/heat-sink.yaml").string();
    CHECK(Json::parse(folder.shell("echo 1 10 copper" + evaluate).out)["value"].get<double>() == Approx(4.025));
    CHECK_THAT(folder.shell("echo 1 10 tin" + evaluate).err, CONTAINS("one of its choices"));
}

TEST_CASE("the workers change no result, and each has a scratch folder that goes with it", "[command]") {
    const Folder folder;
    const std::string start = python_worker(folder,
                                            "open('scratch', 'a').write(os.environ['PLASMID_SCRATCH'] + '\\n'); "
                                            "time.sleep(0.002); value = int(genes[-1]) % 1000");
    const std::string rest = ", seed: true}\nalgorithm: sga\nstop: {evaluations: 150}";
    const Json many = timeless(folder.run(start + ", workers: 4" + rest).out);
    std::istringstream lines(folder.read("scratch"));
    const std::set<std::string> scratches(std::istream_iterator<std::string>(lines), {});
    CHECK((scratches.size() > 1 && scratches.size() <= 4));
    for (const std::string& scratch : scratches) CHECK_FALSE(fs::exists(scratch));
    CHECK(many == timeless(folder.run(start + rest).out));
    CHECK(many["best"]["value"] > 900);
}

TEST_CASE("an evaluation that fails is tried again, and then ranks last", "[command]") {
    const auto [fault, message] =
        GENERATE(std::pair("os.abort()", "signal 6"), std::pair("sys.exit('out of coal')", "out of coal"),
                 std::pair("value = 'nan'", "is not the word score"), std::pair("value = '1 2'", "1 finite number"),
                 std::pair(hang_with_child, "timeout of 2 s"));
    const Folder folder;
    const std::string rest = ", timeout: 2}\nalgorithm: exhaustive\nstop: {evaluations: 100}";
    const Printed always =
        folder.run(python_worker(folder, text("if value == 3: ", fault), "bits: 3") + ", retries: 0" + rest);
    CHECK((always.status == 0 && Json::parse(always.out)["failed_evaluations"] == 1 &&
           Json::parse(always.out)["best"]["value"] == 2));
    CHECK_THAT(always.err, CONTAINS(message));
    const Printed once =
        folder.run(python_worker(folder, text("if value == 3 and not os.path.exists('met'): open('met', 'w'); ", fault),
                                 "bits: 3") +
                   rest);
    CHECK((Json::parse(once.out)["failed_evaluations"] == 0 && Json::parse(once.out)["best"]["value"] == 3));
    if (fault == std::string_view(hang_with_child)) CHECK_FALSE(any_alive(folder));
}

TEST_CASE("if nothing succeeds, the run soon fails with the program's own words", "[command]") {
    const Folder folder;
    const Printed output =
        folder.run(python_worker(folder, "import no_such_module") +
                   ", patience: 5}\nalgorithm: {type: sga, population: 500}\nstop: {evaluations: 1e6}");
    CHECK(output.status == 1);
    CHECK_THAT(output.err, CONTAINS("No module named 'no_such_module'") && CONTAINS("all 5 evaluations failed"));
}

TEST_CASE("a program that breaks the protocol is told how", "[command]") {
    const Folder folder;
    const std::string rest = "}\nalgorithm: random-search\nstop: {evaluations: 5}";
    const Printed bare = folder.run(python_worker(folder, "print(value); continue") + rest);
    CHECK(bare.status == 1);
    CHECK_THAT(bare.err, CONTAINS("must start with the word score"));
    CHECK_THAT(folder.run(python_worker(folder, "sys.stdout.write('score 1\\nscore 2\\n'); continue") + rest).err,
               CONTAINS("a second score"));

    // To a pipe, sed holds back its output until it ends.
    const Printed held = folder.run(
        "problem: {type: command, run: [sed, 's/.*/score 7/'], goal: minimize, space: {bits: 9}, timeout: 2" + rest);
    CHECK((Json::parse(held.out)["best"]["value"] == 7 && Json::parse(held.out)["failed_evaluations"] == 0));
    CHECK_THAT(held.err, CONTAINS("flush its output"));
    const Printed single = folder.run(
        "problem: {type: command, run: [sh, -c, 'read x; echo score 7'], retries: 0, goal: minimize, space: {bits: 9}" +
        rest);
    CHECK(Json::parse(single.out)["failed_evaluations"] == 0);
}

TEST_CASE("no worker outlives a run, however it ends", "[command]") {
    const auto [ending, status] =
        GENERATE(std::pair("kill -9 $!", 137), std::pair("kill -TERM $!", 130), std::pair("true", 1));
    const Folder folder;
    folder.write("c.yaml",
                 python_worker(folder, hang_with_child) + ", workers: 2}\nalgorithm: sga\nstop: {seconds: 2}");
    CHECK(folder.shell("plasmid run c.yaml --no-files & " + until("[ -s pids ]") + ending + "; wait $!").status ==
          status);
    CHECK_FALSE(any_alive(folder));
}

TEST_CASE("the cache asks for no genome twice, and a run that only hits it ends", "[command]") {
    const Folder folder;
    const std::string start = python_worker(folder, "pass", "bits: 4");
    const Json result = Json::parse(folder.run(start + "}\nalgorithm: random-search\nstop: {evaluations: 1000}").out);
    CHECK((result["evaluations"] == 16 && result["stopped"] == "stalled" && calls(folder) == 16));
    CHECK(Json::parse(
              folder.run(start + ", cache: 4}\nalgorithm: random-search\nstop: {evaluations: 100}").out)["stopped"] ==
          "evaluations");
}

TEST_CASE("a noisy best is reported as the mean of fresh scores, within the budget", "[command]") {
    const Folder folder;
    const std::string start =
        python_worker(folder, "import random; value = random.Random(genes[-1]).gauss(0, 1)", "bits: 2");
    const Json result = Json::parse(
        folder.run(start + ", noisy: true, repeats: 100, seed: true}\nalgorithm: sga\nstop: {evaluations: 600}").out);
    CHECK((result["evaluations"] == 600 && calls(folder) == 600 && result["repeats"] == 100 &&
           result["cache_hits"] == 0));
    CHECK(std::abs(result["best"]["value"].get<double>()) < 0.5);  // The luckiest draw is near 3.
}

TEST_CASE("a worker can give several objectives and a violation", "[command]") {
    const Folder folder;
    python_worker(folder, "value = f'{value} {value} violation {value - 2}'");
    const Json result =
        Json::parse(folder
                        .run("problem: {type: command, run: [/usr/bin/python3, w.py], space: {bits: 3}, goal: "
                             "[maximize, minimize]}\nalgorithm: exhaustive\nstop: {evaluations: 9}")
                        .out);
    CHECK(result["best"]["values"] == Json::parse("[2, 2]"));
    CHECK(result["front"].size() == 3);
}

TEST_CASE("on ten mixed variables, auto clearly beats random search within 500 evaluations", "[command]") {
    const Folder folder;
    std::string variables;
    for (int i = 0; i < 10; ++i)
        variables += text("{name: v", i,
                          i < 4   ? ", real: [-5, 5]},"
                          : i < 7 ? ", integer: [10, 200]},"
                                  : ", choice: [a, b, c, d]},");
    const std::string start =
        python_worker(folder,
                      "value = -sum((float(x) - 1) ** 2 for x in genes[:4]) - sum(abs(int(x) - 77) / 10 for x in "
                      "genes[4:7]) - sum(2 * 'cadb'.index(x) for x in genes[7:])",
                      "variables: [" + variables + ']');
    const auto regret = [&](const char* algorithm) {
        double sum = 0;
        for (int seed = 1; seed <= 5; ++seed)
            sum -= Json::parse(folder
                                   .run(text(start, "}\nstop: {evaluations: 500}\nalgorithm: ", algorithm),
                                        text("--json --no-files --seed ", seed))
                                   .out)["best"]["value"]
                       .get<double>();
        return sum;
    };
    CHECK(4 * regret("auto") < regret("random-search"));
}

TEST_CASE("a choice that looks like a number is reported as it was written", "[command]") {
    const Folder folder;
    const std::string worker = python_worker(folder, "value = int(genes == ['1.10', '007', '1.0'])",
                                             "variables: [{name: a, choice: ['1.1', '1.10']}, {name: b, choice: ['7', "
                                             "'007']}, {name: c, choice: [0.0001, 1.0]}]");
    const Json best = Json::parse(folder.run(worker + "}\nalgorithm: random-search\nstop: {target: 1}").out)["best"];
    CHECK(best["genome"].dump() == R"(["1.10","007",1.0])");
    CHECK(best["details"].dump() == R"({"a":"1.10","b":"007","c":1.0})");
}

TEST_CASE("the run says when its batches leave workers idle", "[command]") {
    const Folder folder;
    CHECK_THAT(folder
                   .run(python_worker(folder, "time.sleep(0.03)") +
                        ", workers: 4}\nalgorithm: annealing\nstop: {evaluations: 80}")
                   .err,
               CONTAINS("workers were idle") && CONTAINS("batch: 32"));
}

TEST_CASE("a command that cannot work is refused before it starts", "[command]") {
    for (const auto& [problem, message] : std::vector<std::pair<std::string, std::string>>{
             {"run: [sh], space: {bits: 3}, goal: maximize}", "must say when to stop"},
             {"run: python3 w.py, space: {bits: 3}, goal: maximize}", "each argument as its own item"},
             {"run: [no-such-program], space: {bits: 3}, goal: maximize}", "cannot be started"},
             {"run: [sh], space: {bits: 3}}", R"(needs "goal")"},
             {"run: [sh], space: {bits: 3, permutation: 2}, goal: maximize}", "exactly one of"},
             {"run: [sh], space: {reals: [[1, 0]]}, goal: maximize}", "the lower one first"},
             {"run: [sh], space: {variables: [{name: m, choice: [cast iron]}]}, goal: maximize}", "as one word"}})
        CHECK_THAT(refusal("problem: {type: command, " + problem), CONTAINS(message));
}
