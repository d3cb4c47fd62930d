#pragma once

#include "loading/registry.hpp"
#include "study/cell.hpp"

namespace plasmid {

inline constexpr const char* black_box_note =
    "In a study, algorithms get scores and nothing else, unless it says `black_box: false`.";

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
    bool black_box_by_default = false;

private:
    void check_cell(const Registry& registry, Cell& cell) const;
};

}  // namespace plasmid
