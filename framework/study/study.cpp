#include "study/study.hpp"

#include <unistd.h>

#include <cstdio>
#include <list>

#include "config/yaml.hpp"
#include "study/runner.hpp"

namespace plasmid {
namespace {

constexpr Index first_population = 16;
constexpr Index last_population = 1U << 18U;

/// Runs as the rows of a batch, so that an evaluator shares them out: among threads here, or among ranks.
class RunBatch : public plasmid_batch {
public:
    RunBatch(const Experiment& experiment, Outcomes& outcomes, Index processes)
        : plasmid_batch{}, experiment_(experiment), outcomes_(outcomes) {
        size = sizeof(plasmid_batch);
        concurrent = 1;
        rows = &rows_;
        workers = processes;
        score = [](const plasmid_batch* batch, Index row, Index /*count*/) {
            return guard(nullptr, [&] { of(batch).perform(row); });
        };
        wants_more = [](const plasmid_batch* /*batch*/, Index /*row*/, Index /*count*/) -> std::uint32_t {
            return platform::interrupted ? 0 : 1;
        };
        pack = [](const plasmid_batch* batch, Index row, Index /*count*/, std::uint32_t /*first_job*/,
                  plasmid_bytes* job) {
            return guard(nullptr, [&] {
                of(batch).packed_ = of(batch).job_of(row);
                *job = {of(batch).packed_.data(), of(batch).packed_.size()};
            });
        };
        unpack = [](const plasmid_batch* batch, Index row, Index /*count*/, plasmid_bytes answer) {
            return guard(nullptr, [&] { of(batch).take(row, {static_cast<const char*>(answer.data), answer.count}); });
        };
    }

    void fill(std::vector<StudyRun> runs, const plasmid_space* space) {
        runs_ = std::move(runs);
        rows_.space = space;
        rows_.count = static_cast<Index>(runs_.size());
        asked_ = done_ + rows_.count;
    }

    /// The cursor goes back to the start, so that what comes next overwrites the line.
    void show(const std::string& line) const {
        if (on_terminal_) std::fprintf(stderr, "\r%-40s\r", line.c_str());
    }

private:
    static const RunBatch& of(const plasmid_batch* batch) { return *static_cast<const RunBatch*>(batch); }

    std::string job_of(Index row) const {
        const StudyRun& run = runs_[row];
        return job_line(Experiment::config_of(*run.one, run.seed, run.population), experiment_.folder.string(),
                        run.cell->reference);
    }

    void perform(Index row) const {
        std::list<Runner> own;
        std::unique_lock lock(mutex_);
        if (idle_.empty()) idle_.emplace_back();
        own.splice(own.end(), idle_, idle_.begin());
        lock.unlock();
        take(row, own.front().perform(job_of(row)));
        lock.lock();
        idle_.splice(idle_.end(), own);
    }

    void take(Index row, std::string_view outcome) const {
        if (outcome.empty()) {
            platform::interrupted = true;
            return;
        }
        outcomes_.add(runs_[row].key(), runs_[row].cell->name(), outcome);
        show(text(++done_, " of ", asked_, " runs"));
    }

    const Experiment& experiment_;
    Outcomes& outcomes_;
    std::vector<StudyRun> runs_;
    plasmid_population rows_{};
    std::uint64_t asked_ = 0;
    bool on_terminal_ = isatty(STDERR_FILENO) != 0;
    mutable std::atomic<std::uint64_t> done_ = 0;
    mutable std::string packed_;
    mutable std::mutex mutex_;
    mutable std::list<Runner> idle_;
};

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
        const Outcomes::Json* outcome = outcomes_.find(run.key());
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
        const Outcomes::Json* first = outcomes_.find(runs_at(cell, high)[0].key());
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
        std::vector<StudyRun> runs = runs_of(cell).runs;
        const std::size_t known =
            std::erase_if(runs, [&](const StudyRun& run) { return outcomes_.find(run.key()) != nullptr; });
        // One failure settles a population, so its runs come a few at a time.
        if (cell.bisects && !bisect(cell).second) runs.resize(std::min(runs.size(), std::max(at_once, known)));
        all.insert(all.end(), runs.begin(), runs.end());
    }
    return all;
}

bool Study::has_begun() const {
    return std::ranges::any_of(experiment_.cells, [&](const Cell& cell) { return outcomes_.has_cell(cell.name()); });
}

bool Study::complete(const Registry& registry, unsigned processes, const Lead& lead) {
    Services services(registry, 1);
    Scope scope(services);
    plasmid_space space{};
    space.type = spaces::bits;
    space.length = space.objectives = 1;
    space.row_bytes = sizeof(Word);
    scope.space = &space;
    const auto evaluator = make<Evaluator>(
        Context(&scope),
        lead.servers > 0 ? lead.evaluator : write_flow_yaml(*registry.defaults("config").find("evaluator")));
    RunBatch batch(experiment_, outcomes_, processes);
    while (!platform::interrupted) {
        std::vector<StudyRun> runs = wanted(lead.servers > 0 ? lead.servers : processes);
        if (runs.empty()) break;
        batch.fill(std::move(runs), &space);
        const plasmid_status status = guard(nullptr, [&] { evaluator.dispatch(batch); });
        if (status != PLASMID_STOPPED) check(status);
    }
    batch.show("");
    return !platform::interrupted;
}

}  // namespace plasmid
