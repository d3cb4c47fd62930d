#pragma once

#include "geometry.hpp"

namespace plasmid::packing {

/// The largest empty cuboids of a bin, which overlap.
class EmptySpaces {
public:
    struct Space : Cuboid {
        bool idle = false;  ///< It takes nothing until something changes beneath it.
    };

    void reset(Triple size) { spaces_.assign(1, {{Triple{}, size}}); }
    std::span<const Space> each() const { return spaces_; }
    void set_idle(std::size_t space) { spaces_[space].idle = true; }

    void remove(std::size_t space) {
        spaces_[space] = spaces_.back();
        spaces_.pop_back();
    }

    /// Takes a place out of them. Of what is left around it, only pieces for which useful(piece) holds are kept.
    template <class Useful>
    void cut(const Cuboid& place, const Useful& useful) {
        // Copies of this class need none of these.
        thread_local std::array<std::vector<Cuboid>, 3> scratch;
        auto& [broken, touching, pieces] = scratch;
        broken.clear();
        touching.clear();
        for (std::size_t i = spaces_.size(); i-- > 0;) {
            Space& space = spaces_[i];
            if (!space.touches(place)) continue;
            if (space.cuts(place)) {
                broken.push_back(space);
                remove(i);
            } else {
                touching.push_back(space);
                space.idle = space.idle && space.low[2] != place.high[2];
            }
        }
        // A piece lies against one face of the place, so only pieces at that face and spaces that touch can hold it.
        for (unsigned face = 0; face < 6; ++face) {
            pieces.clear();
            for (Cuboid piece : broken) {
                if (face < 3) {
                    piece.high = with_axis(piece.high, face, place.low);
                } else {
                    piece.low = with_axis(piece.low, face - 3, place.high);
                }
                if (useful(piece)) keep_largest(piece, touching, pieces);
            }
            for (const Cuboid& piece : pieces) spaces_.push_back({piece});
        }
        if (spaces_.size() <= most) return;
        std::ranges::stable_sort(spaces_, std::greater{},
                                 [](const Space& space) { return space.idle ? 0 : volume_of(space.size()); });
        spaces_.resize(most * 3 / 4);
    }

private:
    /// Beyond this the smallest are given up, so that the time for a box does not grow with the bin.
    static constexpr std::size_t most = 1000;

    static void keep_largest(const Cuboid& piece, std::span<const Cuboid> touching, std::vector<Cuboid>& pieces) {
        const auto holds_it = [&](const Cuboid& other) { return other.holds(piece); };
        if (std::ranges::any_of(pieces, holds_it) || std::ranges::any_of(touching, holds_it)) return;
        std::erase_if(pieces, [&](const Cuboid& other) { return piece.holds(other); });
        pieces.push_back(piece);
    }

    std::vector<Space> spaces_;
};

}  // namespace plasmid::packing
