#pragma once

#include "config/settings.hpp"
#include "config/value.hpp"
#include "host/scope.hpp"

namespace plasmid {

/// Adds `more` to the libraries that a config lists, loads them all, and rewrites their paths as absolute ones.
void load_plugins(Registry& registry, Node& config, const Names& more = {});

/// A config, checked, with its problem made: all that a run needs but its algorithm.
class Setup {
public:
    /// Throws at the first fault. With `problem_only`, the rest of the config is not looked at.
    Setup(const Registry& registry, Node config, unsigned threads, bool problem_only = false);

    /// The context in which the algorithm is made.
    Context context() { return Context(&search_scope_); }
    Scope& scope() { return search_scope_; }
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
    void pose_problem(const Node& config);
    void complete(Node& config);

    Services services_;
    Scope problem_scope_;
    Problem problem_;
    Scope search_scope_;
    Value::Pointer checked_;
    Settings settings_;
    bool stops_by_default_ = false;
};

}  // namespace plasmid
