// Runs the experiments of configs/benchmarks/, and prints each cell beside the figures of other programs.
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "measure.hpp"

namespace benchmarks {
namespace {

using Json = nlohmann::json;

/// The cells.
Json conduct(const std::string& name, int at_once = 1) {
    const std::string experiment = test::source("configs/benchmarks/" + name + ".yaml").string();
    const char* data = std::getenv("PLASMID_DATA");
    const bool is_public = test::read_file(experiment).find("--set data=") != std::string::npos;
    if (is_public && data == nullptr)
        throw std::runtime_error("This table needs the public instances: set PLASMID_DATA.");
    const test::Folder folder;
    const test::Printed printed =
        folder.shell(fmt::format("plasmid compare '{}' --out study --json --threads {} {}", experiment, at_once,
                                 is_public ? "--set 'data=" + test::fs::absolute(data).string() + "'" : ""));
    if (printed.status != 0) throw std::runtime_error(printed.err);
    return Json::parse(printed.out)["cells"];
}

struct Peer {
    double evaluations, seconds;
};

void beside(const std::string& name, const std::vector<Peer>& peers) {
    const double scale = slowness();
    const bool timed = peers[0].seconds > 0;
    fmt::print("| Problem | Algorithm | Solved | Evaluations | Peer's | Share |{}\n|---|---|---|---|---|---|{}\n",
               timed ? " Seconds | Peer's | Ratio |" : "", timed ? "---|---|---|" : "");
    double logs = 0;
    auto peer = peers.begin();
    const Json cells = conduct(name);
    if (cells.size() != peers.size())
        throw std::runtime_error(name + ".yaml has other cells than there are figures of peers.");
    for (const Json& cell : cells) {
        const double evaluations = cell["evaluations"]["median"];
        const double seconds = cell["seconds"]["median"];
        fmt::print("| {} | `{}` | {} of {} | {:.0f} | {} | {:.2f} |", cell["problem"].get<std::string>(),
                   cell["algorithm"].get<std::string>(), cell["successes"].dump(), cell["runs"].dump(), evaluations,
                   peer->evaluations, evaluations / peer->evaluations);
        fmt::print("{}\n", timed ? fmt::format(" {:.4f} | {:.3f} | {:.1f} |", seconds, peer->seconds * scale,
                                               peer->seconds * scale / seconds)
                                 : "");
        logs += std::log((peer++)->seconds * scale / seconds);
    }
    if (timed)
        fmt::print("\nGeometric mean of the ratios: {:.1f}\n", std::exp(logs / static_cast<double>(peers.size())));
}

const std::vector<Peer> families{{8'863, 0.27}, {44'023, 7.6}, {26'748, 0.6}, {55'548, 2.7}, {28'274, 0.23}};

}  // namespace

void black_box() {
    std::vector<Peer> peers{{5'968, 0.011}, {38'478, 0.149}, {88'278, 0.66}, {14'133, 0.069}, {91'732, 1.87}};
    peers.insert(peers.begin() + 3, families.begin(), families.end());
    beside("black-box", peers);
}

void fresh() { beside("fresh", families); }
void classics() { beside("classics", {{45'500, 9.35}, {76'500, 22.9}, {89'205, 34.2}}); }

void mixers() {
    std::vector<Peer> authors;
    for (const double evaluations :
         {13'535, 12'733, 64'099, 38'478, 88'278, 33'222, 14'133, 91'732, 47'723, 154'522, 218'220})
        authors.push_back({evaluations, 0});
    beside("mixers", authors);
}

void throughput() {
    const double scale = slowness();
    const std::map<std::string, std::pair<const char*, double>> peers{{"ga", {"gapp", 1'190'000}},
                                                                      {"umda", {"HNCO", 193'000}},
                                                                      {"pbil", {"HNCO", 162'000}},
                                                                      {"cga", {"HNCO", 183'000}}};
    fmt::print("| Algorithm | Offspring a second | Fastest peer | Ratio |\n|---|---|---|---|\n");
    const Json cells = conduct("throughput");
    for (const Json& cell : cells) {
        const std::string name = cell["algorithm"];
        const double own = cell["spent"]["median"].get<double>() / cell["seconds"]["median"].get<double>();
        const auto [peer, rate] = peers.at(name);
        fmt::print("| {} | {:.0f} | {} {:.0f} | {:.1f} |\n", name, own, peer, rate / scale, own * scale / rate);
    }
}

void packing() {
    fmt::print("| Instances | Runs | Bins in all | Mean fill |\n|---|---|---|---|\n");
    for (const char* name : {"packing", "packing-long"}) {
        for (const Json& cell : conduct(name, 2)) {
            fmt::print("| {} | {} | {:.0f} | {:.2f}% |\n", cell["problem"].get<std::string>(), cell["feasible"].dump(),
                       cell["details"]["cost"]["mean"].get<double>() * cell["feasible"].get<double>(),
                       100 * cell["details"]["fill"]["mean"].get<double>());
        }
    }
}

}  // namespace benchmarks
