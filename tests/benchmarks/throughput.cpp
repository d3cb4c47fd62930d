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

void throughput() {
    const double scale = slowness();
    fmt::print("| Algorithm | Offspring a second | Fastest peer | Ratio |\n|---|---|---|---|\n");
    for (const auto& [name, peer, peer_rate] : {std::tuple("ga", "gapp", 1'190'000),
                                                {"umda", "HNCO", 193'000},
                                                {"pbil", "HNCO", 162'000},
                                                {"cga", "HNCO", 183'000}}) {
        const double own =
            rate(test::read_file(test::source(fmt::format("configs/benchmarks/throughput-{}.yaml", name))));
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
}

}  // namespace benchmarks
