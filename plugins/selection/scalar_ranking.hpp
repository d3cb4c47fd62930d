#pragma once

#include <plasmid/plasmid.hpp>

#include "common/ordering.hpp"

namespace plasmid {

class ScalarRanking {
public:
    static constexpr About about{"scalar", "Less violation first, then the better value"};

    void parameters(auto& declare) {
        declare(scaling_, "scaling",
                "Weights are the lead over the worst member (window), or the values themselves while none is negative "
                "(raw)")
            .one_of({"window", "raw"});
    }

    void rank(Rows pool) {
        const double* values = pool.abi()->values;
        const double* violations = pool.abi()->violations;
        if (std::any_of(violations, violations + pool.size(), [](double violation) { return violation > 0; }))
            return rank_with_constraints(pool);
        std::copy_n(values, pool.size(), pool.abi()->keys);
        weigh(pool, [&](Index row) { return values[row]; }, [](Index /*row*/) { return true; });
    }

private:
    enum class Scaling : std::uint8_t { window, raw };

    /// The weights of the rows that count are in proportion to their merit, and the others' are zero. Equal merits get
    /// equal weights, even if they are zero or negative.
    template <class Merit, class Counts>
    void weigh(Rows pool, const Merit& merit, const Counts& counts) const {
        double least = std::numeric_limits<double>::max();
        double most = -least;
        for (Index row = 0; row < pool.size(); ++row) {
            least = counts(row) ? std::min(least, merit(row)) : least;
            most = counts(row) ? std::max(most, merit(row)) : most;
        }
        const double base = scaling_ == Scaling::raw && least >= 0 ? 0 : least;
        const double bonus = exceeds(most, base) ? 0 : 1;
        // Scaled down where need be, so that a sum of weights stays finite.
        const double scale = most / 2 - base / 2 > 1e290 ? 1e-20 : 1 - bonus;
        for (Index row = 0; row < pool.size(); ++row)
            pool.abi()->weights[row] = counts(row) ? merit(row) * scale - base * scale + bonus : 0;
    }

    void rank_with_constraints(Rows pool) {
        const auto worse = [&](Index a, Index b) {
            return std::pair(pool.violation(b), pool.score(a).value) <
                   std::pair(pool.violation(a), pool.score(b).value);
        };
        for_each_rank(pool.size(), order_, worse, [&](Index row, double rank) { pool.set_rank(row, rank, 1); });
        const Score best = pool.score(order_.back());
        if (best.violation == 0) {
            weigh(
                pool, [&](Index row) { return pool.score(row).value; },
                [&](Index row) { return pool.violation(row) == 0; });
        } else if (!failed(best)) {
            weigh(
                pool, [&](Index row) { return -pool.violation(row); },
                [&](Index row) { return !failed(pool.score(row)); });
        }
    }

    Scaling scaling_ = Scaling::window;
    std::vector<Index> order_;
};

}  // namespace plasmid
