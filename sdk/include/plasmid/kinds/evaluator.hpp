#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

/// Rows that wait for the problem's scores. See abi/evaluator.h.
class Batch {
public:
    explicit Batch(const plasmid_batch* batch) : batch_(batch) {}

    Index size() const { return batch_->rows->count; }
    Rows rows() const { return Rows(*batch_->rows); }
    /// Whether `score` may run on several threads at once.
    bool concurrent() const { return batch_->concurrent != 0; }
    void score(Index first, Index count) const { check(batch_->score(batch_, first, count)); }
    /// Whether rows after this scored range are still wanted.
    bool wants_more(Index first, Index count) const { return batch_->wants_more(batch_, first, count) != 0; }

    /// Not 0 for a costly problem: score one row at a call, with this many calls at once.
    Index workers() const { return batch_->workers; }

    /// A job for another process. Valid until the next.
    plasmid_bytes pack(Index first, Index count, bool first_job) const {
        plasmid_bytes job{};
        check(batch_->pack(batch_, first, count, first_job ? 1 : 0, &job));
        return job;
    }
    void unpack(Index first, Index count, plasmid_bytes answer) const {
        check(batch_->unpack(batch_, first, count, answer));
    }

private:
    const plasmid_batch* batch_;
};

/// An evaluator has `Index dispatch(Batch)`, which scores the first rows, at least one, and returns how many.
struct Evaluator : Handle<plasmid_evaluator> {
    static constexpr const char* kind = "evaluator";

    Index dispatch(const plasmid_batch& batch) const {
        Index scored = 0;
        check(table().dispatch(self(), &batch, &scored));
        return scored;
    }

    template <class T>
    static constexpr plasmid_evaluator table_for() {
        return {sizeof(plasmid_evaluator), [](void* self, const plasmid_batch* batch, Index* scored) {
                    return call<T>(self, [&](T& evaluator) { *scored = evaluator.dispatch(Batch(batch)); });
                }};
    }
};

}  // namespace plasmid
