#include <atomic>
#include <future>
#include <plasmid/plasmid.hpp>
#include <plasmid/stopwatch.hpp>

namespace plasmid {
namespace {

/// It times the problem to decide how to split a batch. That changes no result, as the gate commits in row order.
class Threads {
public:
    static constexpr About about{"threads",
                                 "Score on the run's threads, when the problem is thread-safe and slow enough to gain"};

    void start(Context context) {
        context_ = context;
        // Below this, moving a row to another core's cache costs about as much as scoring it.
        least_worth_sharing_ = 100e-9 + 0.25e-9 * static_cast<double>(context.space().row_bytes());
    }

    Index dispatch(Batch batch) {
        if (batch.workers() > 0) return hand_to_workers(batch);
        const double expected = seconds_per_row_ * batch.size();
        const bool known = seconds_per_row_ > 0;
        if (batch.concurrent() && context_.threads() > 1 && batch.size() > 1 &&
            seconds_per_row_ > least_worth_sharing_ && expected > slice) {
            return share(batch);
        }
        // Reading the clock would be a large part of so small a batch.
        if (known && expected < 2e-6 && ++untimed_ % 64 != 0) {
            batch.score(0, batch.size());
            return batch.size();
        }
        const Index count = known ? rows_in(slice, batch.size()) : 1;
        seconds_per_row_ = timed(batch, 0, count) / count;
        return count;
    }

private:
    /// Seconds of work between looks at whether the run has stopped, and the least that is worth waking a thread for.
    static constexpr double slice = 50e-6;

    static double timed(Batch batch, Index first, Index count) {
        const Stopwatch watch;
        batch.score(first, count);
        return std::max(watch.seconds(), 1e-9);
    }

    Index rows_in(double seconds, Index most) const {
        return static_cast<Index>(std::clamp<double>(seconds / seconds_per_row_, 1, most));
    }

    Index share(Batch batch) {
        return share(batch, rows_in(slice / 5, batch.size()), [&](const auto& work) {
            context_.parallel(std::min(context_.threads(), batch.size()), [&](Index /*thread*/) { work(); });
        });
    }

    /// These threads mostly wait, so they are not the run's.
    Index hand_to_workers(Batch batch) {
        return share(batch, 1, [&](const auto& work) {
            std::vector<std::future<void>> others;
            for (Index worker = 1; worker < std::min(batch.workers(), batch.size()); ++worker)
                others.push_back(std::async(std::launch::async, work));
            work();
            try {
                for (std::future<void>& other : others) other.get();
            } catch (const Reported& fault) {
                check(host().fail(nullptr, fault.status, nullptr, fault.what()));  // It was recorded on another thread.
            }
        });
    }

    /// Threads claim ranges in order and finish each one that they claim, so the scored rows are always the first.
    template <class OnThreads>
    Index share(Batch batch, Index count, const OnThreads& on_threads) {
        std::atomic<std::uint64_t> next = 0;
        std::atomic<bool> wanted = true;
        std::atomic<double> busy = 0;
        on_threads([&] {
            double seconds = 0;
            try {
                for (std::uint64_t first = 0; wanted && (first = next.fetch_add(count)) < batch.size();) {
                    const Index rows = std::min(count, batch.size() - static_cast<Index>(first));
                    seconds += timed(batch, static_cast<Index>(first), rows);
                    if (!batch.wants_more(static_cast<Index>(first), rows)) wanted = false;
                }
            } catch (...) {
                wanted = false;
                throw;
            }
            busy += seconds;
        });
        const auto scored = static_cast<Index>(std::min<std::uint64_t>(next, batch.size()));
        seconds_per_row_ = busy / scored;
        return scored;
    }

    Context context_;
    double least_worth_sharing_ = 0;
    double seconds_per_row_ = 0;
    unsigned untimed_ = 0;
};

}  // namespace
}  // namespace plasmid

PLASMID_EXPORT(plasmid::Threads)
