#pragma once

#include "config/settings.hpp"
#include "config/value.hpp"
#include "host/scope.hpp"

namespace plasmid {

/// Merges a config into its defaults. A list of the defaults comes before the config's own.
void add_defaults(Node& config, const Node& defaults);

/// Adds `more` to the libraries that a config lists, loads them all, and rewrites their paths as absolute ones.
void load_plugins(Registry& registry, Node& config, const Names& more = {});

enum class Reading : std::uint8_t {
    whole,
    problem_only,  ///< Nothing but the problem is checked.
    stored,        ///< A run's own config, which keeps its observers even if the usual ones have changed since.
};

/// A config, checked, with its problem made: all that a run needs but its algorithm.
class Setup {
public:
    /// Throws at the first fault.
    Setup(const Registry& registry, Node config, unsigned threads, Reading reading = Reading::whole);

    /// The context in which the algorithm is made.
    Context context() { return Context(&search_scope_); }
    Gate& gate() const { return *search_scope_.gate; }
    Problem& problem() { return problem_; }
    Halt& halt() { return services_.halt; }
    StopReason reason() const { return services_.halt.reason(); }
    /// For the files of all components. The caller keeps the text.
    void use_folder(const char* folder) { problem_scope_.folder = search_scope_.folder = folder; }
    const Settings& settings() const { return settings_; }
    /// Whether the config gave no stop rule, so that the defaults did.
    bool stops_by_default() const { return stops_by_default_; }
    const Value& checked() const { return *checked_; }
    const Registry& registry() const { return services_.registry; }
    /// The config with every default filled in, which repeats the run.
    Node filled_config() const { return checked_->to_node(); }

private:
    void pose_problem(Node& config);
    void pose(const Value& recipe);
    bool pose_to_suit_algorithm(Node& config, const plasmid_parameter& choice);
    void complete(Node& config, Reading reading);

    Services services_;
    Scope problem_scope_;
    Problem problem_;
    Scope search_scope_;
    Value::Pointer checked_;
    Settings settings_;
    bool stops_by_default_ = false;
};

}  // namespace plasmid
