#pragma once

#include <nlohmann/json.hpp>

#include "support/bench.hpp"

namespace test {

using Json = nlohmann::json;

/// A problem on bits if there are two values, and otherwise on integers.
inline std::string genes(Index length, Index values) {
    if (values == 2) return text("{type: onemax, length: ", length, '}');
    std::string sizes = text(values);
    for (Index gene = 1; gene < length; ++gene) sizes += text(", ", values);
    return "{type: ramp, sizes: [" + sizes + "]}";
}

/// What a model shows once it has learned from all of the rows.
inline Json learned(const Model& model, PopulationView rows) {
    Random random(1);
    model.learn(Parents(rows, everyone(rows.size())), random);
    return Json::parse(model.show("json"));
}

/// What a model samples once it has learned from all of the rows.
inline Population sampled(const Model& model, PopulationView rows, Index count) {
    Random random(1);
    const std::vector<Index> chosen = everyone(rows.size());
    Population offspring(rows.space(), count);
    model.learn(Parents(rows, chosen), random);
    model.sample(Parents(rows, chosen), offspring, random);
    return offspring;
}

/// Each genome as often as given.
inline Population repeated(Bench& bench, const std::map<std::string, double>& counts) {
    std::vector<std::string> genomes;
    for (const auto& [genome, count] : counts) genomes.insert(genomes.end(), static_cast<std::size_t>(count), genome);
    return bench.rows(genomes);
}

/// Whether the rows are plausible draws of these genomes alone, in proportion to their weights.
inline bool drawn_from(PopulationView rows, const std::map<std::string, double>& weights) {
    double total = 0;
    for (const auto& entry : weights) total += entry.second;
    std::map<std::string, double> counts = tally(rows);
    const bool often_enough = std::ranges::all_of(
        weights, [&](const auto& entry) { return plausible(counts[entry.first], rows.size(), entry.second / total); });
    return often_enough && counts.size() == weights.size();
}

}  // namespace test
