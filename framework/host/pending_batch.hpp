#pragma once

#include "host/gate.hpp"

namespace plasmid {

/// The host's side of a plasmid_batch: rows on their way through the evaluator.
class PendingBatch : public plasmid_batch {
public:
    PendingBatch(const Gate& gate, const Rows& waiting);

private:
    static const PendingBatch& of(const plasmid_batch* batch) { return *static_cast<const PendingBatch*>(batch); }
    Rows range(Index first, Index count) const { return Rows(*rows).slice(first, count); }

    bool wants_rows_after(Rows scored) const;
    plasmid_bytes job_for(Rows some, bool first_job) const;
    void take_answer(Rows some, plasmid_bytes answer) const;

    const Gate& gate_;
    mutable std::vector<std::byte> job_;
};

/// What travels to a server: the prelude, which may be empty, and the genomes with their keys.
struct Job {
    std::string prelude;
    Index count = 0;
    std::vector<std::byte> genomes;
    std::vector<double> keys;

    void state(Archive& keep) { keep(prelude, count, genomes, keys); }
};

/// What comes back: the problem's own scores, or a fault.
struct Answer {
    plasmid_status status = PLASMID_OK;
    std::string fault;
    double seconds = 0;
    std::vector<double> values, violations;

    void state(Archive& keep) { keep(status, fault, seconds, values, violations); }
};

}  // namespace plasmid
