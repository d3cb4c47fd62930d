#include <cmath>

#include "measure.hpp"

namespace benchmarks {
namespace {

constexpr int runs = 10;

/// The smallest population, to within a tenth, at which all runs of config(population, seed) meet their target.
std::pair<int, Result> bisect(const std::function<std::string(int, int)>& config) {
    const auto reliable = [&](int population) {
        for (int seed = 1; seed <= runs; ++seed) {
            if (run(config(population, seed), seed).solved == 0) return false;
        }
        return true;
    };
    int high = 100;
    while (!reliable(high)) high *= 2;
    for (int low = high / 2; high - low > high / 10;) {
        const int middle = (low + high) / 2;
        (reliable(middle) ? high : low) = middle;
    }
    return {high, summarise(runs, [&](int seed) { return config(high, seed); })};
}

std::string sized(const char* algorithm, int population) {
    return fmt::format("{{type: {}, population: {}}}", algorithm, population);
}

}  // namespace

void classics() {
    const double scale = slowness();
    fmt::print(
        "| Algorithm | Population | Solved | Evaluations | Peer's | Seconds | Peer's | Ratio "
        "|\n|---|---|---|---|---|---|---|---|\n");
    for (const auto& row :
         {std::tuple("ecga", 6500, 45'500, 9.35), {"boa", 9000, 76'500, 22.9}, {"hboa", 4500, 89'205, 34.2}}) {
        const auto [name, population, evaluations, seconds] = row;
        const std::string algorithm = sized(name, population);
        const Result own = summarise(20, [&](int seed) {
            return black_box("trap, length: 100", algorithm, "convergence: true, generations: 100", seed);
        });
        fmt::print("| `{}` | {} | {} of 20 | {:.0f} | {} | {:.3f} | {:.1f} | {:.0f} |\n", name, population, own.solved,
                   own.evaluations, evaluations, own.seconds, seconds * scale, seconds * scale / own.seconds);
    }
}

void defaults() {
    fmt::print(
        "| Algorithm | Problem | Limit, s | Solved | Evaluations | Seconds | MB |\n|---|---|---|---|---|---|---|\n");
    const auto row = [](const char* algorithm, const char* problem, int length, int limit) {
        const Result own = summarise(runs, [&](int seed) {
            return black_box(fmt::format("{}, length: {}", problem, length), algorithm,
                             fmt::format("seconds: {}", limit), seed);
        });
        fmt::print("| `{}` | {} {} | {} | {} of {} | {:.0f} | {:.3f} | {:.0f} |\n", algorithm, problem, length, limit,
                   own.solved, runs, own.evaluations, own.seconds, own.megabytes);
    };
    for (const char* algorithm : {"ecga", "boa", "hboa", "ebna", "fda", "lfda", "bism", "dsmga"}) {
        row(algorithm, "trap", 60, 4);
        row(algorithm, "trap", 200, 60);
    }
    row("hboa", "trap", 400, 60);
    for (const char* algorithm : {"hboa", "bism"}) row(algorithm, "hiff", 128, 10);
    for (const char* problem : {"htrap1", "htrap2"}) {
        row("hboa", problem, 81, 10);
        row("hboa", problem, 243, 120);
    }
    const Result valley = summarise(20, [](int /*seed*/) {
        return "problem: {type: rosenbrock, length: 20}\nalgorithm: cma-es\nstop: {target: 1e-8, evaluations: 40000}";
    });
    fmt::print(
        "\ncma-es takes Rosenbrock 20 below 1e-8 within 40,000 evaluations in {} of 20 runs: {:.0f} evaluations, "
        "{:.3f} s\n",
        valley.solved, valley.evaluations, valley.seconds);
}

void growth() {
    fmt::print("| Bits | Population | Evaluations |\n|---|---|---|\n");
    const std::array lengths{30, 60, 120, 240};
    double mean = 0;
    for (const int length : lengths) mean += std::log(length) / lengths.size();
    double covariance = 0;
    double variance = 0;
    for (const int length : lengths) {
        const auto [population, result] = bisect([&](int size, int seed) {
            return black_box(fmt::format("trap, length: {}", length), sized("boa", size),
                             "convergence: true, stagnation: 20", seed);
        });
        fmt::print("| {} | {} | {:.0f} |\n", length, population, result.evaluations);
        covariance += (std::log(length) - mean) * std::log(result.evaluations);
        variance += (std::log(length) - mean) * (std::log(length) - mean);
    }
    fmt::print("\nBy least squares, evaluations grow as n^{:.2f}.\n", covariance / variance);
}

void hierarchy() {
    fmt::print("| Problem | Population | Evaluations | Published |\n|---|---|---|---|\n");
    for (const auto& row : {std::tuple("hiff", 64, 8'750),
                            {"hiff", 128, 27'600},
                            {"hiff", 256, 108'000},
                            {"spin", 100, 24'200},
                            {"spin", 400, 393'000}}) {
        const std::string name = std::get<0>(row);
        const int length = std::get<1>(row);
        const auto [population, result] = bisect([&](int size, int seed) {
            if (name == "hiff")
                return black_box(fmt::format("hiff, length: {}", length), sized("hboa", size), "stagnation: 30", seed);
            const Instance glass = public_instance(fmt::format("additive/spin-{}-{}.txt", length, seed % 5));
            return black_box("additive, file: " + glass.path, sized("hboa", size),
                             fmt::format("stagnation: 30, target: {}", glass.best_known), seed);
        });
        fmt::print("| {} {} | {} | {:.0f} | {} |\n", name, length, population, result.evaluations, std::get<2>(row));
    }
}

void sizes() {
    fmt::print("| Algorithm | 100 genes | 1,000 | 10,000 | MB at 10,000 |\n|---|---|---|---|---|\n");
    const auto row = [](const char* algorithm, const std::function<std::string(int)>& problem) {
        fmt::print("| `{}` |", algorithm);
        Result result{};
        for (const int length : {100, 1000, 10'000}) {
            result = run(fmt::format("problem: {{type: {}}}\nalgorithm: {}\nstop: {{generations: 5, target: none}}",
                                     problem(length), sized(algorithm, 200)),
                         1);
            fmt::print(" {:.3g} |", 1000 * result.seconds);
        }
        fmt::print(" {:.0f} |\n", result.megabytes);
    };
    for (const char* algorithm : {"sga", "umda", "pbil", "mimic", "comit", "bmda", "ecga", "boa", "hboa", "ebna",
                                  "lfda", "fda", "bism", "dsmga"})
        row(algorithm, [](int length) { return fmt::format("trap, length: {}, shuffle: 1", length); });
    const test::Folder folder;
    for (const char* algorithm : {"ehbsa", "nhbsa", "coin"}) {
        row(algorithm, [&](int length) {
            std::string cities = fmt::format("DIMENSION: {}\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n", length);
            for (int city = 1; city <= length; ++city)
                cities += fmt::format("{} {} {}\n", city, city * 7919 % 10'007, city * city % 10'009);
            return "tsp, file: " + folder.write("cities.tsp", cities);
        });
    }
}

}  // namespace benchmarks
