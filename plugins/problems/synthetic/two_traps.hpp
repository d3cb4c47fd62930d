#pragma once

#include "trap.hpp"

namespace plasmid {

/// After Pelikan, Sastry and Goldberg. The front is every mix of blocks of all ones and of all zeros.
class TwoTraps {
public:
    static constexpr About about{
        .name = "two-traps",
        .summary = "Two objectives to maximise: a trap, and its inverse, whose best blocks are all zeros",
        .spaces = spaces::bits,
        .thread_safe = true};

    void parameters(auto& declare) { trap_.parameters(declare); }

    Task define() {
        const Task task = trap_.define();
        return {task.space, {Goal::maximize, Goal::maximize}, std::nullopt, task.summary};
    }

    void evaluate(Rows rows) const {
        for (Index row = 0; row < rows.size(); ++row) {
            const std::span<double> values = rows.values(row);
            values[0] = values[1] = 0;
            for (Index first = 0; first < trap_.length; first += trap_.k) {
                const Index ones = trap_.ones_from(rows[row], first);
                values[0] += trap_.reward(ones);
                values[1] += trap_.reward(trap_.k - ones);
            }
        }
    }

    Sets structure() const { return trap_.structure(); }

private:
    Trap trap_;
};

}  // namespace plasmid
