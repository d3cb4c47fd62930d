#include <cmath>
#include <random>

#include "measure.hpp"

namespace benchmarks {
namespace {

constexpr int runs = 20;

/// A row of the peers' table as a config: "trap 100", or public files such as "additive/nk-100-{}.txt".
std::string row_config(const std::string& row, const std::string& algorithm, const std::string& stop, int seed) {
    const std::size_t slash = row.find('/');
    if (slash == std::string::npos)
        return black_box(row.substr(0, 4) + ", length: " + row.substr(5), algorithm, stop, seed);
    const bool formula = row.starts_with("maxsat");
    const Instance instance = public_instance(fmt::format(fmt::runtime(row), seed % 5 + (formula ? 1 : 0)));
    if (formula)
        return fmt::format("problem: {{type: maxsat, file: {}}}\nalgorithm: {}\nstop: {{{}}}\nblack_box: true",
                           instance.path, algorithm, stop);
    return black_box("additive, file: " + instance.path, algorithm,
                     fmt::format("{}, target: {}", stop, instance.best_known), seed);
}

Result on_row(const std::string& row, const std::string& algorithm, const std::string& stop = "seconds: 60") {
    return summarise(runs, [&](int seed) { return row_config(row, algorithm, stop, seed); });
}

}  // namespace

void black_box_table() {
    const double scale = slowness();
    fmt::print(
        "| Problem | Solved | Evaluations | Fewest of any peer | Share | Seconds | Fastest peer | Ratio "
        "|\n|---|---|---|---|---|---|---|---|\n");
    const std::vector<std::tuple<std::string, int, double>> rows{{"trap 100", 5'968, 0.011},
                                                                 {"trap 400", 38'478, 0.149},
                                                                 {"trap 800", 88'278, 0.66},
                                                                 {"additive/nk-100-{}.txt", 8'863, 0.27},
                                                                 {"additive/nk-400-{}.txt", 44'023, 7.6},
                                                                 {"additive/spin-400-{}.txt", 26'748, 0.6},
                                                                 {"additive/spin-784-{}.txt", 55'548, 2.7},
                                                                 {"maxsat/uf100-0{}.cnf", 28'274, 0.23},
                                                                 {"hiff 256", 14'133, 0.069},
                                                                 {"hiff 1024", 91'732, 1.87}};
    double logs = 0;
    for (const auto& [row, evaluations, seconds] : rows) {
        const Result own = on_row(row, "auto");
        logs += std::log(seconds * scale / own.seconds);
        fmt::print("| {} | {} of {} | {:.0f} | {} | {:.2f} | {:.4f} | {:.3f} | {:.1f} |\n", row, own.solved, runs,
                   own.evaluations, evaluations, own.evaluations / evaluations, own.seconds, seconds * scale,
                   seconds * scale / own.seconds);
    }
    fmt::print("\nGeometric mean of the ratios: {:.1f}\n\n| Problem | `auto` | `p3` |\n|---|---|---|\n",
               std::exp(logs / static_cast<double>(rows.size())));
    for (const auto& row : {std::pair("additive, generate: nk, length: 400, instance: {}", ""),
                            {"trap, k: 7, length: 105", ""},
                            {"awkward, kind: cubed, length: 100", ""},
                            {"awkward, kind: noisy, length: 100", ""},
                            {"awkward, kind: autocorrelation, length: 20", ", target: -26"}}) {
        fmt::print("| {} |", row.first);
        for (const char* algorithm : {"auto", "p3"}) {
            const int count = *row.second == '\0' ? runs : 200;
            const Result own = summarise(count, [&](int seed) {
                return black_box(fmt::format(fmt::runtime(row.first), 1000 + seed), algorithm,
                                 std::string("seconds: 60") + row.second, seed) +
                       "\nplugins: [" + test::fixture("sample") + ']';
            });
            fmt::print(" {:.0f} ({} of {}) |", own.evaluations, own.solved, count);
        }
        fmt::print("\n");
    }
}

void mixers() {
    fmt::print(
        "| Algorithm | Problem | Solved | Evaluations | Authors' program | Ratio |\n|---|---|---|---|---|---|\n");
    for (const auto& [algorithm, row, theirs] :
         {std::tuple("p3", "trap 100", 13'535),
          {"p3", "trap 400", 64'099},
          {"p3", "hiff 256", 33'222},
          {"p3", "additive/spin-400-{}.txt", 154'522},
          {"p3", "maxsat/uf100-0{}.cnf", 218'220},
          {"{type: gomea, population: 110}", "trap 800", 88'278},
          {"{type: gomea, population: 18}", "hiff 256", 14'133},
          {"{type: gomea, population: 24}", "hiff 1024", 91'732},
          {"{type: dsmga2, population: 90}", "trap 100", 12'733},
          {"{type: dsmga2, population: 100}", "trap 400", 38'478},
          {"{type: dsmga2, population: 110}", "additive/nk-100-{}.txt", 47'723}}) {
        const Result own = on_row(row, algorithm, "seconds: 60, convergence: true");
        fmt::print("| `{}` | {} | {} of {} | {:.0f} | {} | {:.2f} |\n", algorithm, row, own.solved, runs,
                   own.evaluations, theirs, own.evaluations / theirs);
    }
}

void structured() {
    constexpr int seeds = 3;
    fmt::print("| Instance | Best known | Found | Gap, % | Seconds |\n|---|---|---|---|---|\n");
    const auto row = [](const std::string& file, const std::string& number = "", int colors = 0) {
        const Instance instance = public_instance(file, number);
        const double target = colors > 0 ? 0 : instance.best_known;
        const std::string more = colors > 0       ? fmt::format(", colors: {}", colors)
                                 : number.empty() ? ""
                                                  : ", instance: " + number;
        const Result own = summarise(seeds, [&](int /*seed*/) {
            return fmt::format("problem: {{type: {}, file: {}{}}}\nstop: {{seconds: 5, target: {}}}",
                               file.substr(0, file.find('/')), instance.path, more, target);
        });
        fmt::print("| {}{} | {} | {} | {:.2f} | {:.3f} |\n", file, more, target, own.value,
                   target == 0 ? 0 : 100 * std::abs(own.value / target - 1), own.seconds);
    };
    for (const int graph : {1, 11, 14, 22, 43}) row(fmt::format("maxcut/G{}.txt", graph));
    for (const int size : {50, 100, 250, 500}) row(fmt::format("qubo/bqp{}-1.sparse", size));
    for (const int number : {1, 2, 3}) row(fmt::format("maxsat/uf250-0{}.cnf", number));
    for (const int type : {1, 2, 3}) row(fmt::format("knapsack/knapPI_{}_1000_1000_1", type));
    for (const auto& [graph, colors] : {std::pair("DSJC125.5", 17), {"DSJC250.5", 29}, {"le450_15c", 16}})
        row(fmt::format("graph-coloring/{}.col", graph), "", colors);
    for (const char* name : {"ulysses22", "gr17", "bays29", "att48", "berlin52", "brazil58", "kroA100", "si175", "a280",
                             "dsj1000", "pr1002"})
        row(fmt::format("tsp/{}.tsp", name));
    for (int number = 1; number <= 10; ++number) row("flowshop/tai50_10.txt", std::to_string(number));

    const test::Folder folder;
    std::mt19937 random(1);
    for (const unsigned edges : {300'000U, 1'200'000U}) {
        std::string graph = fmt::format("100000 {}\n", edges);
        for (unsigned edge = 0; edge < edges; ++edge)
            graph += fmt::format("{} {} 1\n", edge % 100'000 + 1, random() % 100'000 + 1);
        const Result own =
            run("problem: {type: maxcut, file: " + folder.write("graph.txt", graph) + "}\nstop: {seconds: 5}", 1);
        fmt::print("\nMaxCut with 100,000 vertices and {} edges: {:.0f} MB, a cut of {}\n", edges, own.megabytes,
                   own.value);
    }
}

}  // namespace benchmarks
