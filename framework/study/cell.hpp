#pragma once

#include <plasmid/plasmid.hpp>

#include "config/node.hpp"

namespace plasmid {

inline constexpr std::size_t max_runs = 1'000'000;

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

}  // namespace plasmid
