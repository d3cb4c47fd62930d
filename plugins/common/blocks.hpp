#pragma once

#include <plasmid/context.hpp>

namespace plasmid {

/// Calls fill(rows, random) on blocks of the rows, on the run's threads. The blocks and their streams are fixed by the
/// size of the work, so the threads change nothing. `cost` is roughly the nanoseconds that one row takes.
template <class Fill>
void fill_in_blocks(Context context, Rows rows, double cost, Random& random, const Fill& fill) {
    constexpr double block_cost = 200'000;
    const auto block = static_cast<Index>(std::max(8.0, block_cost / std::max(cost, 1.0)));
    if (rows.size() <= block) return fill(rows, random);
    const std::uint64_t seed = random.word();
    context.parallel((rows.size() + block - 1) / block, [&](Index index) {
        context.poll();
        Random own(seed, index);
        fill(rows.slice(index * block, std::min(block, rows.size() - index * block)), own);
    });
}

}  // namespace plasmid
