#include <random>

#include "measure.hpp"

namespace benchmarks {
namespace {

double rate(const std::string& config, int threads = 1) {
    return median(5, [&](int seed) {
        const Result result = run(config, seed, threads);
        return result.evaluations / result.seconds;
    });
}

}  // namespace

void threads() {
    fmt::print("| Problem | Population | Gain from a second thread |\n|---|---|---|\n");
    for (const auto& [problem, population] : {std::pair("probe, microseconds: 50", 200),
                                              {"probe, microseconds: 50", 32},
                                              {"trap, length: 400", 200},
                                              {"trap, length: 100", 2000},
                                              {"onemax, length: 1000", 200},
                                              {"onemax, length: 1000", 20'000}}) {
        const std::string config = fmt::format(
            "plugins: [{}]\nproblem: {{type: {}}}\nalgorithm: {{type: sga, population: {}}}\nstop: {{seconds: 0.4, "
            "target: none}}",
            test::fixture("sample"), problem, population);
        fmt::print("| {} | {} | {:.2f} |\n", problem, population, rate(config, 2) / rate(config, 1));
    }
}

void footprint() {
    const test::Folder folder;
    folder.write("tiny.yaml", "problem: {type: onemax, length: 20}\nalgorithm: umda");
    fmt::print("A tiny run, with its files and its shell: {:.1f} ms\n",
               1000 * median(51, [&](int) { return seconds_of([&] { folder.shell("plasmid run tiny.yaml"); }); }));
    for (const int population : {100, 1000}) {
        folder.write("c.yaml", fmt::format("problem: {{type: onemax, length: 1e6}}\nalgorithm: {{type: umda, "
                                           "population: {}}}\nstop: {{generations: 5}}",
                                           population));
        const double kibibytes = std::stod(folder.shell("env time -f %M plasmid run c.yaml --no-files").err);
        fmt::print("UMDA on a million bits, population {}: {:.0f} MB, of which members and offspring are {} MB\n",
                   population, kibibytes * 1024 / 1e6, population / 4);
    }
    std::mt19937 random(1);
    for (const unsigned edges : {300'000U, 1'200'000U}) {
        std::string graph = fmt::format("100000 {}\n", edges);
        for (unsigned edge = 0; edge < edges; ++edge)
            graph += fmt::format("{} {} 1\n", edge % 100'000 + 1, random() % 100'000 + 1);
        const Result own =
            run("problem: {type: maxcut, file: " + folder.write("graph.txt", graph) + "}\nstop: {seconds: 5}", 1);
        fmt::print("MaxCut with 100,000 vertices and {} edges: {:.0f} MB\n", edges, own.megabytes);
    }
    for (const char* stop : {"evaluations: 1", "seconds: 10"}) {
        const Result own = run(fmt::format("problem: {{type: binpack3d, items: {}, bins: {{length: 1203.2, width: "
                                           "235.2, height: 239.3, max_weight: 26700}}}}\nstop: {{{}}}",
                                           test::source("configs/benchmarks/data/large-order.csv").string(), stop),
                               1);
        fmt::print("10,000 boxes, until `{}`: {:.2f} containers after {:.3f} s, in {:.0f} MB\n", stop, own.value,
                   own.seconds, own.megabytes);
    }
}

void sizes() {
    fmt::print("| Algorithm | 100 genes | 1,000 | 10,000 | MB at 10,000 |\n|---|---|---|---|---|\n");
    const auto rows = [](std::initializer_list<const char*> algorithms,
                         const std::function<std::string(int)>& problem) {
        for (const char* algorithm : algorithms) {
            fmt::print("| `{}` |", algorithm);
            Result result{};
            for (const int length : {100, 1000, 10'000}) {
                result = run(fmt::format("problem: {{type: {}}}\nalgorithm: {{type: {}, population: 200}}\nstop: "
                                         "{{generations: 5, target: none}}",
                                         problem(length), algorithm),
                             1);
                fmt::print(" {:.{}f} |", 1000 * result.seconds, result.seconds < 0.01 ? 1 : 0);
            }
            fmt::print(" {:.0f} |\n", result.megabytes);
        }
    };
    rows({"emna", "cma-es"}, [](int length) { return fmt::format("ellipsoid, length: {}", length); });
    rows({"sga", "umda", "pbil", "mimic", "comit", "bmda", "ecga", "boa", "hboa", "ebna", "lfda", "fda", "bism",
          "dsmga"},
         [](int length) { return fmt::format("trap, length: {}, shuffle: 1", length); });
    const test::Folder folder;
    rows({"ehbsa", "nhbsa", "coin"}, [&](int length) {
        std::string cities = fmt::format("DIMENSION: {}\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n", length);
        for (int city = 1; city <= length; ++city)
            cities += fmt::format("{} {} {}\n", city, city * 7919 % 10'007, city * city % 10'009);
        return "tsp, file: " + folder.write("cities.tsp", cities);
    });
}

}  // namespace benchmarks
