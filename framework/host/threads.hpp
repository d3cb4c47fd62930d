#pragma once

#include <plasmid/abi.h>

#include <memory>

namespace plasmid {

/// The threads that a run lends to plugins. None is started until there is work for it.
class Threads {
public:
    explicit Threads(unsigned count);
    Threads(const Threads&) = delete;
    Threads& operator=(const Threads&) = delete;
    ~Threads();

    unsigned count() const { return count_; }

    /// plasmid_host.parallel.
    plasmid_status run(std::uint32_t tasks, plasmid_status (*task)(void*, std::uint32_t), void* data);

private:
    struct Pool;

    unsigned count_;
    std::unique_ptr<Pool> pool_;
};

}  // namespace plasmid
