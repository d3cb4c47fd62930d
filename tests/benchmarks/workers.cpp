#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "measure.hpp"

namespace benchmarks {

void workers() {
    const std::string quickest = test::fs::path(test::fixture("sample")).replace_filename("ones").string();
    fmt::print("Through one pipe to a C worker: {:.0f} evaluations a second\n", median(5, [&](int seed) {
                   const Result result =
                       run("problem: {type: command, run: [" + quickest +
                               "], space: {bits: 100}, goal: maximize}\nalgorithm: random-search\nstop: {seconds: 1}",
                           seed);
                   return result.evaluations / result.seconds;
               }));

    const std::string large =
        "problem: {type: onemax, length: 1e5}\nalgorithm: {type: sga, population: 2000}\nstop: {evaluations: "
        "4e6}\ncheckpoint: ";
    // Two runs differ by more than the checkpoints take, so each side is the fastest of five.
    double with = HUGE_VAL;
    double without = HUGE_VAL;
    for (int round = 0; round < 5; ++round) {
        with = std::min(with, run(large + '1', 1).seconds);
        without = std::min(without, run(large + "none", 1).seconds);
    }
    fmt::print("Checkpoints of 25 MB make a run {:.1f}% longer\n\n", 100 * (with / without - 1));

    fmt::print("| Algorithm | 32 workers busy | 32 ranks and a leader |\n|---|---|---|\n");
    for (const char* algorithm : {"sga", "hboa", "auto"}) {
        fmt::print("| `{}` |", algorithm);
        for (const std::string& launcher : {std::string(), test::mpirun(33)}) {
            const test::Folder folder;
            // Traps, after a sleep of 10 to 30 ms. It logs how long each took.
            folder.write("w.py", R"(import random, sys, time
for line in sys.stdin:
    start = time.perf_counter()
    time.sleep(random.uniform(0.01, 0.03))
    ones = [line[i:i + 10].count("1") for i in range(0, 200, 10)]
    print(f"{time.perf_counter() - start}\nscore {sum(5 if u == 5 else 4 - u for u in ones)}")
)");
            folder.write(
                "c.yaml",
                fmt::format("problem: {{type: command, run: [/usr/bin/python3, -S, w.py], space: {{bits: 100}}, goal: "
                            "maximize, workers: 32}}\nalgorithm: {}\nbatch: 256\nstop: {{evaluations: 15000}}",
                            algorithm));
            const auto result =
                nlohmann::json::parse(folder.shell(launcher + "plasmid run c.yaml --json --seed 1 --out run").out);
            std::istringstream log(folder.read("run/workers.log"));
            double busy = 0;
            for (double seconds = 0; log >> seconds;) busy += seconds;
            fmt::print(" {:.0f}% |", 100 * busy / 32 / result["seconds"].get<double>());
        }
        fmt::print("\n");
    }
}

}  // namespace benchmarks
