#pragma once

#include <optional>
#include <plasmid/population.hpp>
#include <plasmid/sets.hpp>
#include <string>

namespace plasmid {

/// An extension's table, with the instance that it belongs to.
template <class Table>
struct Extension {
    const Table* table = nullptr;
    void* self = nullptr;
    explicit operator bool() const { return table != nullptr; }
};

/// What a component works within. It is a handle: copy it and keep it.
class Context {
public:
    Context() = default;
    explicit Context(plasmid_context* context, const plasmid_component* owner = nullptr)
        : context_(context), owner_(owner) {}

    SpaceView space() const { return SpaceView(context_->space); }
    Index threads() const { return context_->threads; }
    /// Rows that a sequential method should try to score in one call.
    Index batch() const { return context_->batch; }
    /// The run's folder, once the search has begun. Null if no files are to be written.
    const char* folder() const { return context_->folder; }
    plasmid_context* abi() const { return context_; }

    /// Scores the rows through the gate, maximised. When the run is over, this unwinds the step.
    void evaluate(Rows rows) const { check(host().evaluate(context_, rows.abi())); }
    /// Unwinds the step if the run is over. Call it now and then in long computations, on any thread.
    void poll() const { check(host().poll(context_)); }
    /// Evaluations so far, with moves at their price.
    std::uint64_t work() const { return host().work(context_); }
    void note(const std::string& line) const { host().note(context_, line.c_str()); }

    /// Calls task(i) for each i below count, on the run's threads. A task must not evaluate.
    template <class Task>
    void parallel(Index count, const Task& task) const {
        struct Job {
            const Task& task;
            const plasmid_component* owner;
        } job{task, owner_};
        const auto run = [](void* data, Index index) {
            const Job& shared = *static_cast<Job*>(data);
            return guard(shared.owner, [&] { shared.task(index); });
        };
        check(host().parallel(context_, count, run, &job));
    }

    /// Refuses, before anything is allocated, what the machine cannot hold.
    void require_memory(double bytes, std::string_view what) const {
        const auto available = static_cast<double>(context_->memory);
        if (bytes <= available) return;
        const auto gigabytes = [](double amount) { return std::ceil(amount / 1e8) / 10; };
        throw BadInput(text(what, " would take ", gigabytes(bytes), " GB of memory, but this machine has ",
                            gigabytes(available), " GB."));
    }

    /// Empty in a black-box run.
    template <class Table>
    Extension<Table> problem_extension(const char* id) const {
        Extension<Table> found;
        found.table = static_cast<const Table*>(host().problem_extension(context_, id, &found.self));
        return found;
    }

    /// The sets of genes on which the terms of the score depend, if the problem declares them.
    std::optional<Sets> structure() const {
        const auto declared = problem_extension<plasmid_structure>(PLASMID_STRUCTURE);
        if (!declared) return std::nullopt;
        plasmid_sets sets{};
        check(declared.table->sets(declared.self, &sets));
        return Sets(sets);
    }

    /// The algorithm that the problem recommends, as YAML; empty if it has no advice.
    std::string recommendation() const {
        const auto advice = problem_extension<plasmid_recommend>(PLASMID_RECOMMEND);
        const char* yaml = "";
        if (advice) check(advice.table->recommend(advice.self, &yaml));
        return yaml;
    }

private:
    plasmid_context* context_ = nullptr;
    const plasmid_component* owner_ = nullptr;
};

}  // namespace plasmid
