#include "measure.hpp"

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

namespace benchmarks {
namespace {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace

double seconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(int count, const std::function<double(int)>& measure) {
    std::vector<double> values;
    for (int seed = 1; seed <= count; ++seed) values.push_back(measure(seed));
    return median(std::move(values));
}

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

Result run(const std::string& config, int seed, int threads) {
    const test::Folder folder;
    folder.write("c.yaml", config);
    const test::Output output = folder.shell(
        fmt::format("env time -o memory -f %M plasmid run c.yaml --json --seed {} --threads {}", seed, threads));
    if (output.status != 0) throw std::runtime_error(output.err);
    const auto json = nlohmann::json::parse(output.out);
    return {json["stopped"] == "target" ? 1.0 : 0.0, json["evaluations"], json["seconds"], json["best"]["value"],
            std::stod(folder.read("memory")) * 1024 / 1e6};
}

Result summarise(int count, const std::function<std::string(int)>& config) {
    std::vector<Result> results;
    Result summary{};
    for (int seed = 1; seed <= count; ++seed) summary.solved += results.emplace_back(run(config(seed), seed)).solved;
    for (const auto field : {&Result::evaluations, &Result::seconds, &Result::value, &Result::megabytes})
        summary.*field = median(count, [&](int seed) { return results[static_cast<std::size_t>(seed) - 1].*field; });
    return summary;
}

std::string black_box(const std::string& problem, const std::string& algorithm, const std::string& stop, int seed) {
    return fmt::format("problem: {{type: {}, shuffle: {}}}\nalgorithm: {}\nstop: {{{}}}\nblack_box: {}", problem, seed,
                       algorithm, stop, algorithm != "fda");
}

Instance public_instance(const std::string& file, const std::string& number) {
    const char* folder = std::getenv("PLASMID_DATA");
    if (folder == nullptr) throw std::runtime_error("This table needs the public instances: set PLASMID_DATA.");
    const std::string table = test::read_file(test::fs::path(folder) / "best-known.tsv");
    const std::string key = fmt::format("\n{}\t{}\t", file, number);
    const std::size_t row = table.find(key);
    if (row == std::string::npos) throw std::runtime_error("best-known.tsv lacks " + file);
    return {test::fs::absolute(test::fs::path(folder) / file).string(), std::stod(table.substr(row + key.size(), 40))};
}

}  // namespace benchmarks
