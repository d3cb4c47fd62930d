#pragma once

#include <plasmid/population.hpp>

namespace plasmid {

/// The rows that no other beats in every objective. Less violation decides before any objective.
class Front {
public:
    /// One that outgrows this is thinned to half, evenly and with its extremes.
    static constexpr Index most = 4000;

    explicit Front(SpaceView space) : rows_(space, 0) {}

    /// Adds a row, unless a member is as good in every objective. Returns whether it was added.
    bool offer(PopulationView rows, Index row);

    PopulationView rows() const { return rows_; }

    /// A copy, from the best in the first objective.
    Population sorted() const;

    void state(Archive& keep);

private:
    std::vector<Index>::iterator place_of(std::span<const double> values);
    void remove(std::size_t place);
    void thin();

    Population rows_;
    std::vector<Index> order_;  ///< The rows by falling values. With two objectives, the second then rises.
};

}  // namespace plasmid
