#pragma once

#include <plasmid/context.hpp>

/// Sharing out work to the run's threads. The blocks are fixed by the size of the work, so the threads change nothing.
/// A `cost` is roughly the nanoseconds that one item takes.
namespace plasmid {

inline constexpr double block_cost = 200'000;

/// Calls work(first, count) on blocks of the items below `count`.
template <class Work>
void for_blocks(Context context, Index count, double cost, const Work& work) {
    const auto block = static_cast<Index>(std::max(1.0, block_cost / std::max(cost, 1.0)));
    context.poll();
    if (count <= block) return work(Index{0}, count);
    context.parallel((count + block - 1) / block, [&](Index index) {
        context.poll();
        work(index * block, std::min(block, count - index * block));
    });
}

/// Calls fill(rows, random) on blocks of the rows, each with a stream of its own.
template <class Fill>
void fill_in_blocks(Context context, Rows rows, double cost, Random& random, const Fill& fill) {
    cost = std::clamp(cost, 1.0, block_cost / 8);
    if (rows.size() * cost <= block_cost) return fill(rows, random);
    const std::uint64_t seed = random.word();
    for_blocks(context, rows.size(), cost, [&](Index first, Index count) {
        Random own(seed, first);
        fill(rows.slice(first, count), own);
    });
}

}  // namespace plasmid
