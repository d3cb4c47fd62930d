#include "study/study.hpp"

#include "study/run_batch.hpp"

namespace plasmid {
namespace {

constexpr Index first_population = 16;
constexpr Index last_population = 1U << 18U;

}  // namespace

std::vector<StudyRun> Study::runs_at(const Cell& cell, Index population) const {
    std::vector<StudyRun> runs;
    for (Index seed = 0; seed < experiment_.seeds; ++seed) {
        for (const Case& one : cell.cases) runs.push_back({&cell, &one, experiment_.first_seed + seed, population});
    }
    return runs;
}

std::optional<bool> Study::reliable(const Cell& cell, Index population) const {
    std::optional<bool> verdict = true;
    for (const StudyRun& run : runs_at(cell, population)) {
        const Json* outcome = outcomes_.find(run.key());
        if (outcome == nullptr) verdict.reset();
        if (outcome != nullptr && (*outcome)["success"] == false) return false;
    }
    return verdict;
}

std::pair<Index, std::optional<bool>> Study::bisect(const Cell& cell) const {
    Index low = 1;
    Index high = first_population;
    Index largest_whole = high;
    for (;; low = std::exchange(high, 2 * high)) {
        const std::optional<bool> verdict = reliable(cell, high);
        if (verdict == true) break;
        const Json* first = outcomes_.find(runs_at(cell, high)[0].key());
        if (!verdict || first == nullptr) return {high, std::nullopt};
        const bool cut_short =
            (*first)["stopped"] == "evaluations" || (*first)["stopped"] == "seconds" || first->contains("error");
        if (!cut_short) largest_whole = high;
        // Once the budget pays for hardly more than the first generation, a larger population is only random search.
        if (high == last_population || (cut_short && first->value("generations", 0) < 2)) return {largest_whole, false};
    }
    while (high - low > std::max<Index>(high / 10, 1)) {
        const Index middle = (low + high) / 2;
        const std::optional<bool> verdict = reliable(cell, middle);
        if (!verdict) return {middle, verdict};
        (*verdict ? high : low) = middle;
    }
    return {high, true};
}

CellRuns Study::runs_of(const Cell& cell) const {
    if (!cell.bisects) return {runs_at(cell, 0), cell.population};
    const auto [population, verdict] = bisect(cell);
    return {runs_at(cell, population),
            text(verdict == true ? "bisected to " : "none is reliable; shown at ", population)};
}

std::vector<StudyRun> Study::wanted(std::size_t at_once) const {
    std::vector<StudyRun> all;
    for (const Cell& cell : experiment_.cells) {
        const auto [population, verdict] = cell.bisects ? bisect(cell) : std::pair(Index{0}, std::optional(true));
        std::vector<StudyRun> runs = runs_at(cell, population);
        const std::size_t known =
            std::erase_if(runs, [&](const StudyRun& run) { return outcomes_.find(run.key()) != nullptr; });
        // One failure settles a population, so its runs come a few at a time.
        if (!verdict) runs.resize(std::min(runs.size(), std::max(at_once, known)));
        all.insert(all.end(), runs.begin(), runs.end());
    }
    return all;
}

bool Study::has_begun() const {
    return std::ranges::any_of(experiment_.cells, [&](const Cell& cell) { return outcomes_.has_cell(cell.name()); });
}

bool Study::complete(const Registry& registry, unsigned processes, const Lead& lead) {
    RunBatch batch(registry, experiment_, outcomes_, processes, lead);
    while (!platform::interrupted) {
        std::vector<StudyRun> runs = wanted(lead.servers > 0 ? lead.servers : processes);
        if (runs.empty()) break;
        batch.conduct(std::move(runs));
    }
    return !platform::interrupted;
}

}  // namespace plasmid
