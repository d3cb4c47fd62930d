#pragma once

#include "run/setup.hpp"

namespace plasmid {

/// All that a checkpoint holds only as long as it stays the same.
struct Inputs {
    struct Fingerprint {
        std::string path;
        std::uint64_t hash = 0;

        void state(Archive& keep) { keep(path, hash); }
    };

    std::string config;  ///< As config.yaml had it.
    std::uint64_t space = 0;
    /// Data files, outside plugins, and what a costly problem names. Not Plasmid's own, so that an upgrade resumes.
    std::vector<Fingerprint> files;

    static Inputs of(const Setup& setup);

    /// Throws BadInput, naming the cause, unless a run with this config and setup can go on from these inputs.
    void check(const Node& now, const Setup& setup, bool accepts_changes) const;

    void state(Archive& keep) { keep(config, space, files); }
};

}  // namespace plasmid
