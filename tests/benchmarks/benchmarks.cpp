// Measures the figures of docs/benchmarks.md through the command line. Give it the names of tables, or none for all.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace {

using Json = nlohmann::json;
using test::Folder;

double seconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Of measure(seed), for seeds from 1.
double median(int count, const std::function<double(int)>& measure) {
    std::vector<double> values;
    for (int seed = 1; seed <= count; ++seed) values.push_back(measure(seed));
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// How much longer this machine takes than the one on which the peers were timed.
double slowness() {
    static const double ratio = [] {
        constexpr double reference_seconds = 3.87;
        volatile std::uint64_t result = 1;
        const double seconds = seconds_of([&] {
            std::uint64_t x = result;
            for (int step = 0; step < 2'000'000'000; ++step) {
                x ^= x << 13U;
                x ^= x >> 7U;
                x ^= x << 17U;
            }
            result = x;
        });
        fmt::print("Yardstick: {:.2f} s here, {} s for the peers.\n\n", seconds, reference_seconds);
        return seconds / reference_seconds;
    }();
    return ratio;
}

Json run(const std::string& config, int seed, int threads = 1) {
    const test::Output output = Folder().run(config, fmt::format("--json --seed {} --threads {}", seed, threads));
    if (output.status != 0) throw std::runtime_error(output.err);
    return Json::parse(output.out);
}

std::string benchmark(const std::string& name) {
    return test::read_file(test::source("configs/benchmarks/" + name + ".yaml"));
}

double rate(const std::string& config, int threads = 1) {
    return median(5, [&](int seed) {
        const Json result = run(config, seed, threads);
        return result["evaluations"].get<double>() / result["seconds"].get<double>();
    });
}

void throughput() {
    const double scale = slowness();
    fmt::print("| Algorithm | Offspring a second | Fastest peer | Ratio |\n|---|---|---|---|\n");
    for (const auto& [name, peer, peer_rate] : {std::tuple("ga", "gapp", 1'190'000),
                                                {"umda", "HNCO", 193'000},
                                                {"pbil", "HNCO", 162'000},
                                                {"cga", "HNCO", 183'000}}) {
        const double own = rate(benchmark(fmt::format("throughput-{}", name)));
        fmt::print("| {} | {:.0f} | {} {:.0f} | {:.1f} |\n", name, own, peer, peer_rate / scale,
                   own * scale / peer_rate);
    }
}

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
    const Folder folder;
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
}

}  // namespace

int main(int count, char** words) try {
    using Table = std::pair<const char*, void (*)()>;
    const std::vector<std::string> wanted(words + 1, words + count);
    for (const auto& [name, table] :
         {Table("throughput", throughput), {"threads", threads}, {"footprint", footprint}}) {
        if (!wanted.empty() && std::ranges::count(wanted, name) == 0) continue;
        fmt::print("\n## {}\n\n", name);
        table();
    }
} catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
}
