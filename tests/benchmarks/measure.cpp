#include "measure.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <plasmid/quantile.hpp>
#include <plasmid/stopwatch.hpp>

namespace benchmarks {
namespace {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return plasmid::quantile(values, 0.5);
}

}  // namespace

double seconds_of(const std::function<void()>& work) {
    const plasmid::Stopwatch watch;
    work();
    return watch.seconds();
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
    const test::Printed output = folder.shell(
        fmt::format("env time -o memory -f %M plasmid run c.yaml --json --seed {} --threads {}", seed, threads));
    if (output.status != 0) throw std::runtime_error(output.err);
    const auto json = nlohmann::json::parse(output.out);
    return {json["evaluations"], json["seconds"], json["best"]["value"], std::stod(folder.read("memory")) * 1024 / 1e6};
}

}  // namespace benchmarks
