#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <plasmid/stopwatch.hpp>
#include <thread>

#include "host/halt.hpp"

namespace plasmid {

/// Watches the clock on a thread of its own, so that the search never reads it: it halts the run at the time limit,
/// and calls `tick` ten times a second.
class Ticker {
public:
    Ticker(Halt& halt, double elapsed, std::optional<double> limit, std::function<void(double seconds)> tick)
        : elapsed_(elapsed),
          thread_([this, &halt, limit, tick = std::move(tick)] { watch(halt, limit.value_or(never), tick); }) {}
    Ticker(const Ticker&) = delete;
    Ticker& operator=(const Ticker&) = delete;

    ~Ticker() {
        {
            const std::scoped_lock lock(mutex_);
            done_ = true;
        }
        wake_.notify_one();
        thread_.join();
    }

    double seconds() const { return elapsed_ + watch_.seconds(); }

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    void watch(Halt& halt, double limit, const std::function<void(double)>& tick) {
        constexpr double period = 0.1;
        std::unique_lock lock(mutex_);
        for (;;) {
            const std::chrono::duration<double> pause(std::min(period, limit - seconds()));
            if (wake_.wait_for(lock, pause, [this] { return done_; })) return;
            if (seconds() >= limit) {
                halt.request(StopReason::seconds);
                limit = never;
            } else {
                tick(seconds());
            }
        }
    }

    double elapsed_;  ///< Before this process.
    Stopwatch watch_;
    std::mutex mutex_;
    std::condition_variable wake_;
    bool done_ = false;
    std::thread thread_;
};

}  // namespace plasmid
