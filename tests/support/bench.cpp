#include "support/bench.hpp"

#include <numeric>
#include <sstream>

#include "config/yaml.hpp"
#include "host/host_table.hpp"

namespace test {

const Registry& registry() {
    static const Registry installed = [] {
        host_table();
        Registry loading;
        loading.add(fixture("sample"));
        return loading;
    }();
    return installed;
}

std::unique_ptr<Run> prepare(const std::string& config, unsigned threads) {
    return std::make_unique<Run>(registry(), parse_yaml(config, "test"), threads);
}

std::unique_ptr<Run> search(const std::string& config, unsigned threads) {
    auto run = prepare(config, threads);
    run->search();
    run->tell_end();
    INFO(config);
    REQUIRE(run->fault().empty());
    return run;
}

double best_value(const Run& run) { return run.gate().best_score().value * run.gate().problem().direction(); }

std::string refusal(const std::string& config) {
    registry();
    return guard(nullptr, [&] { prepare(config); }) == PLASMID_BAD_INPUT ? host().last_error() : "";
}

fs::path public_data(const std::string& relative) {
    const char* folder = std::getenv("PLASMID_DATA");
    if (folder != nullptr && *folder != '\0') return fs::path(folder) / relative;
    WARN("Skipped: PLASMID_DATA is unset.");
    return {};
}

Bench::Bench(const std::string& problem) : setup_(registry(), parse_yaml("problem: " + problem, "test"), 1) {
    setup_.gate().open({});
}

Population Bench::rows(const std::vector<std::string>& genomes) {
    Population made(space(), static_cast<Index>(genomes.size()));
    for (Index row = 0; row < made.size(); ++row) {
        std::istringstream line(genomes[row]);
        TextReader reader(line, "test");
        reader.next_line();
        read_genome(reader, made[row]);
    }
    return made;
}

Population Bench::ranked(const std::vector<Score>& scores) {
    Population made(space(), static_cast<Index>(scores.size()));
    for (Index row = 0; row < made.size(); ++row) made.set_score(row, scores[row]);
    make<Ranking>("scalar").rank(made);
    return made;
}

Score Bench::score(const std::string& genome) {
    const Population row = rows({genome});
    context().evaluate(row);
    return {row.score(0).value * gate().problem().direction(), row.score(0).violation};
}

std::vector<Score> values(const std::vector<double>& numbers) {
    std::vector<Score> scores(numbers.size());
    std::ranges::transform(numbers, scores.begin(), [](double number) { return Score{number, 0}; });
    return scores;
}

std::vector<Index> everyone(Index count) {
    std::vector<Index> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

bool plausible(double count, double trials, double probability) {
    return std::abs(count - trials * probability) <= 5 * std::sqrt(trials * probability * (1 - probability));
}

std::map<std::string, double> tally(PopulationView rows) {
    std::map<std::string, double> counts;
    for (Index row = 0; row < rows.size(); ++row) ++counts[genome_text(rows[row])];
    return counts;
}

}  // namespace test
