#pragma once

#include "cargo.hpp"

namespace plasmid::packing {

/// How much of a gap along one axis a row of boxes can fill.
class Gaps {
public:
    Gaps() = default;
    Gaps(const Cargo& cargo, unsigned axis) {
        Length side = 0;
        for (const BinType& bin : cargo.order.bins) side = std::max(side, bin.size[axis]);
        while ((side >> shift_) > 8192) ++shift_;
        filled_.resize(static_cast<std::size_t>(side >> shift_) + 1);
        filled_[0] = 1;
        for (const Kind& kind : cargo.kinds) {
            for (const Triple shape : kind.shapes) reach(static_cast<std::size_t>(std::max(shape[axis] >> shift_, 1)));
        }
        filled_[0] = 0;
        for (std::size_t gap = 1; gap < filled_.size(); ++gap)
            filled_[gap] = filled_[gap] > 0 ? static_cast<Length>(gap) << shift_ : filled_[gap - 1];
    }

    Length operator()(Length gap) const { return filled_[static_cast<std::size_t>(gap >> shift_)]; }

private:
    void reach(std::size_t side) {
        if (side >= filled_.size() || filled_[side] != 0) return;
        for (std::size_t gap = side; gap < filled_.size(); ++gap) filled_[gap] |= filled_[gap - side];
    }

    int shift_ = 0;
    std::vector<Length> filled_;
};

}  // namespace plasmid::packing
