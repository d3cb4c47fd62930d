#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

enum class Goal : std::uint8_t { maximize = PLASMID_MAXIMIZE, minimize = PLASMID_MINIMIZE };

/// One goal, or a list with one for each objective.
struct Goals {
    // NOLINTNEXTLINE(google-explicit-constructor): most problems have just one.
    Goals(Goal goal) : each{static_cast<std::uint8_t>(goal)} {}
    Goals(std::initializer_list<Goal> goals) : Goals(std::vector<Goal>(goals)) {}
    explicit Goals(const std::vector<Goal>& goals) {
        for (const Goal goal : goals) each.push_back(static_cast<std::uint8_t>(goal));
    }
    std::vector<std::uint8_t> each;
};

/// For a problem whose scores take long. See plasmid_costly in abi/problem.h.
struct Costly {
    Index workers = 1;
    Index cache = 1'000'000;
    Index repeats = 0;
    Index patience = 32;
    std::vector<std::string> files{};
};

/// What a problem asks for.
struct Task {
    Space space;
    Goals goals;
    /// A value at which nothing is left to gain. It is the default target; no algorithm sees it.
    std::optional<double> optimum{};
    /// What was read, in a few words, so that the user notices a wrong file.
    std::string summary{};
    std::optional<Costly> costly{};
};

/// A file that a problem's `outputs` gives.
struct Output {
    std::string name, content;
};

namespace detail {

/// A task, with the lists of C strings that the ABI makes of it.
struct KeptTask {
    Task task;
    std::vector<std::vector<const char*>> lists{};
    std::vector<const char* const*> labels{};
    plasmid_costly costly{};

    const char* const* list_of(const std::vector<std::string>& words) {
        if (words.empty()) return nullptr;
        std::vector<const char*>& list = lists.emplace_back(words.size() + 1);
        for (std::size_t i = 0; i < words.size(); ++i) list[i] = words[i].c_str();
        return list.data();
    }
};

template <class T, class Argument>
constexpr std::uint32_t space_if_taken =
    requires(T& problem, Argument genome) { problem.evaluate(genome); } ? Argument::space : 0;

/// The spaces that a problem's `evaluate` takes.
template <class T>
constexpr std::uint32_t problem_spaces() {
    const std::uint32_t typed = space_if_taken<T, Bits> | space_if_taken<T, Integers> | space_if_taken<T, Permutation> |
                                space_if_taken<T, Reals>;
    return T::about.spaces & (typed == 0 ? spaces::any : typed);
}

inline Score as_score(Score score) { return score; }
inline Score as_score(double value) { return {value, 0}; }

}  // namespace detail

/// A problem has `Task define()`, which runs once and may read files, and an `evaluate` in one of these forms:
///   - `double evaluate(Bits)`, or with Integers, Permutation or Reals;
///   - `Score evaluate(Bits)`, for a problem with constraints;
///   - `void evaluate(Rows)`, which sets the scores of a whole batch, as several objectives need it.
/// extensions.hpp lists what else it may have.
struct Problem : Handle<plasmid_problem> {
    static constexpr const char* kind = "problem";

    template <class T>
    static constexpr plasmid_problem table_for() {
        return {sizeof(plasmid_problem), define<T>, evaluate<T>};
    }

private:
    template <class T>
    static plasmid_status define(void* self, plasmid_task* out) {
        return call<T>(self, [&](T& problem) {
            Box<T>& box = Box<T>::of(self);
            const auto kept = std::make_shared<detail::KeptTask>(detail::KeptTask{problem.define()});
            box.task = kept;
            const Task& task = kept->task;
            const Space& space = task.space;
            for (const auto& words : space.labels) kept->labels.push_back(kept->list_of(words));
            if (const auto& costly = task.costly) {
                kept->costly = {sizeof(plasmid_costly), costly->workers,  costly->cache,
                                costly->repeats,        costly->patience, kept->list_of(costly->files)};
                out->costly = &kept->costly;
            }
            box.space = {space.type,
                         space.length,
                         static_cast<Index>(task.goals.each.size()),
                         row_bytes(space.type, space.length),
                         space.cardinalities.data(),
                         space.lower.data(),
                         space.upper.data(),
                         space.gene_types.empty() ? nullptr : space.gene_types.data(),
                         space.labels.empty() ? nullptr : kept->labels.data()};
            out->space = box.space;
            out->goals = task.goals.each.data();
            out->has_optimum = task.optimum.has_value() ? 1 : 0;
            out->optimum = task.optimum.value_or(0);
            out->summary = task.summary.c_str();
        });
    }

    template <class T>
    static plasmid_status evaluate(void* self, const plasmid_population* batch) {
        return call<T>(self, [&](T& problem) {
            const Rows rows(*batch);
            if constexpr (requires { problem.evaluate(rows); }) {
                problem.evaluate(rows);
            } else {
                if (rows.space().objectives() > 1) throw std::logic_error("several objectives need evaluate(Rows)");
                for (Index row = 0; row < rows.size(); ++row) {
                    rows.set_score(row, detail::as_score(problem.evaluate(rows[row])));
                }
            }
        });
    }
};

}  // namespace plasmid
