#include "host/threads.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <mutex>

#include "host/faults.hpp"
#include "platform/platform.hpp"

namespace plasmid {

struct Threads::Pool {
    explicit Pool(unsigned count)
        : limit(tbb::global_control::max_allowed_parallelism, count), arena(static_cast<int>(count)) {}

    tbb::global_control limit;  // Without it, TBB would never use more threads than there are cores.
    tbb::task_arena arena;
};

Threads::Threads(unsigned count) : count_(count) {}
Threads::~Threads() = default;

plasmid_status Threads::run(std::uint32_t tasks, plasmid_status (*task)(void*, std::uint32_t), void* data) {
    plasmid_status status = PLASMID_OK;
    if (count_ == 1 || tasks <= 1) {
        for (std::uint32_t index = 0; index < tasks && status == PLASMID_OK; ++index) status = task(data, index);
        return status;
    }

    std::mutex failure;
    std::atomic<std::uint32_t> first_failed = tasks;
    std::string message;
    const auto run_one = [&](std::uint32_t index) {
        platform::prepare_thread_for_crashes();
        const plasmid_status own =
            index < first_failed.load(std::memory_order_relaxed) ? task(data, index) : PLASMID_OK;
        if (own == PLASMID_OK) return;
        const std::scoped_lock lock(failure);
        if (index > first_failed) return;
        first_failed = index;
        status = own;
        message = faults::last();
    };
    if (!pool_) pool_ = std::make_unique<Pool>(count_);
    pool_->arena.execute([&] { tbb::parallel_for(std::uint32_t{0}, tasks, run_one, tbb::simple_partitioner()); });
    if (status != PLASMID_OK) faults::restore(std::move(message));
    return status;
}

}  // namespace plasmid
