#pragma once

#include "run/run.hpp"

namespace plasmid {

/// All that a checkpoint holds only as long as it stays the same.
struct Inputs {
    struct Fingerprint {
        std::string path;
        std::uint64_t hash = 0;

        void state(Archive& keep) { keep(path, hash); }
    };

    std::string home;       ///< The run's folder.
    std::string algorithm;  ///< As the user named it, which the filled config no longer shows.
    std::string config;     ///< As config.yaml had it.
    std::uint64_t space = 0;
    /// Data files, outside plugins, and what a costly problem names. Not Plasmid's own, so that an upgrade resumes.
    std::vector<Fingerprint> files;

    static Inputs of(const Run& run, const std::filesystem::path& folder);

    /// For a run whose folder is now here: paths that are gone follow it, in these inputs and in its config.
    void move_to(const std::filesystem::path& folder, Node& now);

    /// Throws BadInput, naming the cause, unless a run with this config and setup can go on from these inputs.
    void check(const Node& now, const Setup& setup, bool accepts_changes) const;

    void state(Archive& keep) { keep(home, algorithm, config, space, files); }
};

}  // namespace plasmid
