#pragma once

#include <atomic>
#include <plasmid/error.hpp>

#include "host/stop_reason.hpp"
#include "platform/platform.hpp"

namespace plasmid {

/// Why the run ends, once something has ended it. Any thread may use it.
class Halt {
public:
    /// The first reason stands, except that reaching the target or failing matters more than how time ran out.
    void request(StopReason reason) {
        StopReason none = StopReason::none;
        reason_.compare_exchange_strong(none, platform::interrupted ? StopReason::interrupted : reason);
        if (reason == StopReason::target || reason == StopReason::error) reason_ = reason;
    }

    StopReason reason() const {
        const StopReason own = reason_.load(std::memory_order_relaxed);
        return own == StopReason::none && platform::interrupted.load(std::memory_order_relaxed)
                   ? StopReason::interrupted
                   : own;
    }

    bool requested() const { return reason() != StopReason::none; }

    /// Lets evaluations pass again after a stop rule was met, and returns that rule.
    StopReason lift() { return reason_.exchange(StopReason::none); }

    /// Unwinds the step if the run is over.
    void poll() const {
        if (requested()) [[unlikely]]
            throw Stopped{};
    }

    [[noreturn]] void stop(StopReason reason) {
        request(reason);
        throw Stopped{};
    }

private:
    std::atomic<StopReason> reason_ = StopReason::none;
};

}  // namespace plasmid
