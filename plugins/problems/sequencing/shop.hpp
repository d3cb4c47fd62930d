#pragma once

#include <plasmid/random.hpp>
#include <vector>

namespace plasmid {

using Time = std::int64_t;

/// Each job passes all machines in one order, and all machines take the jobs in one order.
struct Shop {
    static constexpr const char* id = "plasmid.flowshop.shop/1";

    Index jobs = 0, machines = 0;
    std::vector<Time> times;  ///< Of each job on each machine.

    const Time* of(Index job) const { return &times[std::size_t{job} * machines]; }

    /// When a job ends on each machine, after jobs that ended at `before`.
    void append(const Time* before, Index job, Time* ends) const {
        const Time* own = of(job);
        Time end = 0;
        for (std::size_t machine = 0, count = machines; machine < count; ++machine)
            ends[machine] = end = std::max(end, before[machine]) + own[machine];
    }

    /// The same with time running backward.
    void prepend(const Time* after, Index job, Time* tails) const {
        const Time* own = of(job);
        Time tail = 0;
        for (std::size_t machine = machines; machine-- > 0;)
            tails[machine] = tail = std::max(tail, after[machine]) + own[machine];
    }
};

}  // namespace plasmid
