#pragma once

#include "terms.hpp"

namespace plasmid {

/// How likely a bit is to share an unknown term with some given bits. That follows from how near it is to them among
/// the known links, at rates that are counted as terms are found.
class Suspects {
public:
    /// Linked to all of the given bits, to some, two links away, three, or more.
    static constexpr std::size_t classes = 5;
    using Classes = std::vector<std::uint8_t>;

    static Classes classify(const Terms& terms, Flips given, Index length) {
        Classes found(length, classes - 1);
        std::vector<Index> ring;
        for (const Index gene : given)
            ring.insert(ring.end(), terms.neighbours(gene).begin(), terms.neighbours(gene).end());
        std::ranges::sort(ring);
        for (std::size_t i = 0; i < ring.size(); ++i)
            found[ring[i]] = i + 1 >= given.size() && ring[i + 1 - given.size()] == ring[i] ? 0 : 1;
        for (std::uint8_t distance = 2; distance < classes - 1 && ring.size() < length / 8; ++distance) {
            for (const Index gene : std::exchange(ring, {})) {
                for (const Index next : terms.neighbours(gene)) {
                    if (found[next] == classes - 1) found[ring.emplace_back(next)] = distance;
                }
            }
        }
        return found;
    }

    double weight(std::size_t given, std::uint8_t type) const {
        const Rate& rate = rates_[row(given)][type];
        constexpr std::array<double, classes> first_guess{2, 4, 16, 32, 64};
        return (rate.hits + 1) / (rate.seen + first_guess[type]);
    }

    void count(std::size_t given, const Classes& types, Flips candidates, Index found) {
        for (const Index gene : candidates) ++rates_[row(given)][types[gene]].seen;
        ++rates_[row(given)][types[found]].hits;
    }

    void state(auto& keep) { keep(rates_); }

private:
    struct Rate {
        double hits = 0, seen = 0;
    };

    static std::size_t row(std::size_t given) { return std::min<std::size_t>(given, 3); }

    std::array<std::array<Rate, classes>, 4> rates_{};
};

}  // namespace plasmid
