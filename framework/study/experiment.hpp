#pragma once

#include <plasmid/plasmid.hpp>

#include "loading/registry.hpp"
#include "study/variants.hpp"

namespace plasmid {

/// One config of a cell, but for its seed.
struct Case {
    std::string label;
    Node config;
    std::uint64_t inputs = 0;  ///< A hash of the config, with the content of its files for their paths.
};

/// One algorithm on one problem, which may have several instances.
struct Cell {
    std::string family;  ///< The problem's name, without what was swept.
    std::string problem, algorithm;
    std::vector<std::pair<std::string, std::string>> swept;  ///< The problem's parameters.
    std::vector<Case> cases{};
    std::vector<double> reference{};  ///< For the hypervolume, with two objectives.
    Index genes = 0;
    bool has_target = false;
    bool bisects = false;
    std::string population{};  ///< How it is chosen, in words.

    std::string name() const { return text(algorithm, " on ", problem); }
};

/// An experiment file, checked: every case has been set up once.
struct Experiment {
    /// Throws BadInput at the first fault. The node's plugins are loaded already.
    Experiment(const Registry& registry, Node file);

    /// The YAML of one run.
    static std::string config_of(const Case& one, std::uint64_t seed, Index population);

    std::vector<Cell> cells;
    std::uint64_t first_seed = 1;
    Index seeds = 10;
    std::filesystem::path folder;  ///< What file names are relative to.
    std::vector<Node> publishers;
};

}  // namespace plasmid
