#pragma once

#include <cstdio>
#include <list>

#include "config/yaml.hpp"
#include "study/runner.hpp"
#include "study/study.hpp"

namespace plasmid {

/// Runs as the rows of a batch, so that an evaluator shares them out: among threads here, or among ranks.
class RunBatch : public plasmid_batch {
public:
    RunBatch(const Registry& registry, const Experiment& experiment, Outcomes& outcomes, Index processes,
             const Lead& lead)
        : plasmid_batch{}, experiment_(experiment), outcomes_(outcomes), services_(registry, 1), scope_(services_) {
        space_.type = spaces::bits;
        space_.length = space_.objectives = 1;
        space_.row_bytes = sizeof(Word);
        rows_.space = scope_.space = &space_;
        evaluator_ = make<Evaluator>(
            Context(&scope_),
            lead.servers > 0 ? lead.evaluator : write_flow_yaml(*registry.defaults("config").find("evaluator")));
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

    RunBatch(const RunBatch&) = delete;
    RunBatch& operator=(const RunBatch&) = delete;
    ~RunBatch() { show(""); }

    /// Adds the outcome of each, unless the user interrupts it.
    void conduct(std::vector<StudyRun> runs) {
        runs_ = std::move(runs);
        rows_.count = static_cast<Index>(runs_.size());
        asked_ = done_ + rows_.count;
        const plasmid_status status = guard(nullptr, [&] { evaluator_.dispatch(*this); });
        if (status != PLASMID_STOPPED) check(status);
    }

private:
    /// The cursor goes back to the start, so that what comes next overwrites the line.
    void show(const std::string& line) const {
        if (on_terminal_) std::fprintf(stderr, "\r%-40s\r", line.c_str());
    }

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
    Services services_;
    Scope scope_;
    plasmid_space space_{};  ///< An evaluator expects one, though these rows have no genomes.
    Evaluator evaluator_;
    std::vector<StudyRun> runs_;
    plasmid_population rows_{};
    std::uint64_t asked_ = 0;
    bool on_terminal_ = platform::errors_go_to_terminal();
    mutable std::atomic<std::uint64_t> done_ = 0;
    mutable std::string packed_;
    mutable std::mutex mutex_;
    mutable std::list<Runner> idle_;
};

}  // namespace plasmid
