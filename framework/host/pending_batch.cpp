#include "host/pending_batch.hpp"

#include "host/costly_scores.hpp"
#include "host/faults.hpp"
#include "host/instances.hpp"

namespace plasmid {

PendingBatch::PendingBatch(const Gate& gate, const Rows& waiting) : plasmid_batch{}, gate_(gate) {
    const plasmid_costly* costly = gate.problem().costly();
    size = sizeof(plasmid_batch);
    concurrent = gate.problem().thread_safe() ? 1 : 0;
    rows = waiting.abi();
    workers = costly == nullptr ? 0 : concurrent == 0 ? 1 : std::max(costly->workers, Index{1});
    score = [](const plasmid_batch* batch, Index first, Index count) {
        return of(batch).gate_.score_here(of(batch).range(first, count));
    };
    wants_more = [](const plasmid_batch* batch, Index first, Index count) -> std::uint32_t {
        return of(batch).wants_rows_after(of(batch).range(first, count)) ? 1 : 0;
    };
    pack = [](const plasmid_batch* batch, Index first, Index count, std::uint32_t first_job, plasmid_bytes* job) {
        return guard(nullptr, [&] { *job = of(batch).job_for(of(batch).range(first, count), first_job != 0); });
    };
    unpack = [](const plasmid_batch* batch, Index first, Index count, plasmid_bytes answer) {
        return guard(nullptr, [&] { of(batch).take_answer(of(batch).range(first, count), answer); });
    };
}

bool PendingBatch::wants_rows_after(Rows scored) const {
    for (Index row = 0; row < scored.size(); ++row) {
        if (gate_.own_score_meets_target(scored.score(row))) return false;
    }
    return !gate_.halt_.requested() && (gate_.costly() == nullptr || !gate_.costly()->hopeless());
}

plasmid_bytes PendingBatch::job_for(Rows some, bool first_job) const {
    const auto* genomes = static_cast<const std::byte*>(some.abi()->genomes);
    Job job{first_job ? gate_.rules_.prelude : "",
            some.size(),
            {genomes, genomes + some.size() * some.space().row_bytes()},
            {}};
    if (gate_.costly() != nullptr) job.keys.assign(some.abi()->keys, some.abi()->keys + some.size());
    job_ = instances::save([&](Archive& keep) { keep(job); });
    return {job_.data(), job_.size()};
}

void PendingBatch::take_answer(Rows some, plasmid_bytes answer) const {
    Answer taken;
    instances::load({static_cast<const std::byte*>(answer.data), answer.count}, [&](Archive& keep) { keep(taken); });
    if (taken.status == PLASMID_STOPPED) gate_.halt_.stop(StopReason::interrupted);
    if (taken.status != PLASMID_OK) {
        faults::restore(taken.fault);
        check(PLASMID_FAILED);
    }
    if (taken.values.size() != std::size_t{some.size()} * some.space().objectives() ||
        taken.violations.size() != some.size())
        throw std::logic_error("an answer came for other rows than its job had.");
    std::ranges::copy(taken.values, some.abi()->values);
    std::ranges::copy(taken.violations, some.abi()->violations);
    if (gate_.costly() != nullptr) gate_.costly()->finished(some, taken.seconds);
}

}  // namespace plasmid
