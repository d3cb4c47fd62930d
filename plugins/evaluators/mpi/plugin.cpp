#include <plasmid/stopwatch.hpp>

#include "world.hpp"

namespace plasmid {
namespace {

struct Launcher {
    static constexpr const char* id = PLASMID_LAUNCHER;

    template <class T>
    static constexpr plasmid_launcher table_for() {
        return {sizeof(plasmid_launcher),
                [](plasmid_server* server, std::uint32_t* role, Index* servers) {
                    return guard(nullptr, [&] {
                        *role = World::get().join(*server);
                        *servers = World::get().servers();
                    });
                },
                [] { World::get().release_servers(); }};
    }
};

class Mpi {
public:
    using Extensions = List<Launcher>;
    static constexpr About about{
        "mpi", "Score on the other ranks, as they become free. A run under mpirun or srun uses it by itself"};

    void start(Context context) {
        context_ = context;
        ranges_.resize(World::get().servers() + 1);
    }

    /// Ranks take ranges in order, and each range is waited for, so the scored rows are always the first.
    Index dispatch(Batch batch) {
        World& world = World::get();
        if (world.servers() == 0) {
            batch.score(0, 1);
            return 1;
        }
        const Stopwatch watch;
        const Index size = range_size(batch);
        Index next = 0;
        Index out = 0;
        const auto give = [&](Index rank) {
            const bool first_job = ranges_[rank].count == 0;
            ranges_[rank] = {next, std::min(size, batch.size() - next)};
            world.give(rank, batch.pack(next, ranges_[rank].count, first_job));
            next += ranges_[rank].count;
            ++out;
        };
        for (Index rank = 1; rank <= world.servers() && next < batch.size(); ++rank) give(rank);
        for (bool wanted = true; out > 0; --out) {
            // A cheap range is worth waiting for, so that even the shortest run has an answer.
            const World::Letter letter = world.collect([&] {
                if (batch.workers() > 0) context_.poll();
            });
            const auto rank = static_cast<Index>(letter.from);
            batch.unpack(ranges_[rank].first, ranges_[rank].count, {letter.bytes.data(), letter.bytes.size()});
            wanted = wanted && batch.wants_more(ranges_[rank].first, ranges_[rank].count);
            if (wanted && next < batch.size()) give(rank);
        }
        seconds_per_row_ = watch.seconds() * std::min(world.servers(), next) / next;
        return next;
    }

private:
    struct Range {
        Index first = 0, count = 0;
    };

    /// Enough rows that their message costs little beside them, but never so many that a rank gets none.
    Index range_size(Batch batch) const {
        if (batch.workers() > 0) return 1;
        const double even = std::ceil(static_cast<double>(batch.size()) / World::get().servers());
        return static_cast<Index>(std::max(
            1.0,
            std::min({5e-3 / seconds_per_row_, even, 1e8 / static_cast<double>(batch.rows().space().row_bytes())})));
    }

    Context context_;
    std::vector<Range> ranges_;  ///< The last of each rank.
    double seconds_per_row_ = 1;
};

}  // namespace
}  // namespace plasmid

PLASMID_EXPORT(plasmid::Mpi)
