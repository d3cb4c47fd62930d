#include "host/costly_scores.hpp"

#include <fmt/core.h>

#include <plasmid/hash.hpp>
#include <plasmid/stopwatch.hpp>

namespace plasmid {
namespace {

/// After so many, the algorithm is taken to have nothing new to ask.
constexpr std::uint64_t most_hits_in_a_row = 200'000;

}  // namespace

CostlyScores::CostlyScores(Gate& gate)
    : journal(gate.problem().space().objectives()),
      gate_(gate),
      traits_(*gate.problem().costly()),
      cache_(traits_.cache, gate.problem().space().objectives()),
      fresh_(gate.problem().space(), 0),
      asked_(gate.problem().space(), 0) {}

std::uint64_t CostlyScores::reserve() const {
    return std::min<std::uint64_t>(traits_.repeats, gate_.rules_.budget / 2);
}

Index CostlyScores::workers_at_once() const { return std::max(gate_.rules_.servers, traits_.workers); }

Journal::Key CostlyScores::key_of(Index row) const { return {gate_.evaluations() + row, hashes_[row]}; }

void CostlyScores::add_fresh(PopulationView rows, Index row, std::uint64_t hash) {
    hashes_.resize(fresh_.size());
    hashes_.push_back(hash);
    fresh_.push_back(rows, row);
}

void CostlyScores::evaluate(Rows rows) {
    gate_.halt_.poll();
    const std::uint64_t room = gate_.rules_.budget - std::min(gate_.rules_.budget, gate_.spent() + reserve());
    fresh_.resize(0);
    std::unordered_map<std::uint64_t, Index> waiting;
    std::vector<std::pair<Index, Index>> sources;  // Rows, with the fresh row that scores each.
    Index row = 0;
    for (; row < rows.size() && fresh_.size() < room; ++row) {
        const std::uint64_t hash = hash_of(rows[row]);
        if (cache_.recall(hash, rows.slice(row, 1))) continue;
        const Index source = cache_.in_use() ? waiting.emplace(hash, fresh_.size()).first->second : fresh_.size();
        if (source == fresh_.size()) add_fresh(rows, row, hash);
        sources.emplace_back(row, source);
    }
    hits_ += row - fresh_.size();
    hits_in_a_row_ = fresh_.size() > 0 ? 0 : hits_in_a_row_ + row;
    fetch_and_commit();
    for (const auto& [target, source] : sources) rows.copy(target, fresh_, source);

    if (row < rows.size()) gate_.halt_.stop(StopReason::evaluations);
    if (hits_in_a_row_ >= most_hits_in_a_row) gate_.halt_.stop(StopReason::stalled);
}

void CostlyScores::settle(Rows claimed) {
    fresh_.resize(0);
    add_fresh(claimed, 0, hash_of(claimed[0]));
    fetch_and_commit();
}

void CostlyScores::fetch_and_commit() {
    std::exception_ptr ended;
    try {
        fetch(true);
    } catch (...) {
        ended = std::current_exception();
    }
    for (Index row = 0; row < fresh_.size(); ++row) {
        if (done_[row] == 0) continue;
        if (gate_.commit(fresh_.slice(row, 1))) gate_.halt_.stop(StopReason::target);
        cache_.remember(hashes_[row], fresh_.slice(row, 1));
    }
    if (ended) std::rethrow_exception(ended);
    tell_of_idle_workers(5);
}

void CostlyScores::fetch(bool heeds_target) {
    const auto meets_target = [&](PopulationView rows, Index row) {
        return heeds_target && gate_.own_score_meets_target(rows.score(row));
    };
    done_.assign(fresh_.size(), 0);
    asked_.resize(0);
    origins_.clear();
    for (Index row = 0; row < fresh_.size(); ++row) {
        const Journal::Key key = key_of(row);
        if (journal.replay(key, fresh_.slice(row, 1))) {
            done_[row] = 1;
            if (meets_target(fresh_, row)) break;
            continue;
        }
        origins_.push_back(row);
        asked_.push_back(fresh_, row);
        asked_.set_rank(asked_.size() - 1, static_cast<double>(Random(~gate_.rules_.seed, key.number).word() >> 33U),
                        0);
    }
    if (asked_.size() == 0) return;

    const Stopwatch watch;
    const Index workers = workers_at_once();
    for (Index scored = 0; scored < asked_.size();) {
        gate_.halt_.poll();
        const Index first =
            std::exchange(scored, scored + gate_.score_some(asked_.slice(scored, asked_.size() - scored)));
        for (Index row = first; row < scored; ++row) {
            if (meets_target(asked_, row)) return;
        }
        if (!hopeless()) continue;
        journal.forget_before(~std::uint64_t{0});  // Once the program is mended, these deserve another try.
        gate_.halt_.stop(StopReason::error);
    }
    waited_seconds_ += watch.seconds() * workers;
    rows_asked_ += asked_.size();
    ++calls_;
}

void CostlyScores::score_here(Rows rows) {
    for (Index row = 0; row < rows.size(); ++row) {
        const Stopwatch watch;
        check(gate_.problem().score(rows.slice(row, 1)));
        finished(rows.slice(row, 1), watch.seconds());
    }
}

void CostlyScores::finished(Rows rows, double seconds) {
    busy_seconds_ += seconds;
    const auto first = static_cast<Index>(rows.abi()->violations - asked_.abi()->violations);
    for (Index row = 0; row < rows.size(); ++row) {
        const Index origin = origins_[first + row];
        fresh_.copy(origin, rows, row);
        done_[origin] = 1;
        const bool lost = failed(DefinedProblem::maximised(rows.score(row), 1));
        if (lost) {
            ++failures_;
        } else {
            succeeded_ = true;
        }
        journal.add(key_of(origin), rows.slice(row, 1));
    }
}

void CostlyScores::conclude() {
    tell_of_idle_workers(0.5);
    if (reserve() == 0 || gate_.best().size() == 0 || gate_.halt_.reason() == StopReason::interrupted) return;
    const StopReason reason = gate_.halt_.lift();
    const plasmid_status status = guard(nullptr, [&] { repeat_best(); });
    gate_.halt_.request(reason);
    check(status);
}

void CostlyScores::repeat_best() {
    fresh_.resize(0);
    const std::uint64_t hash = hash_of(gate_.best()[0]);
    for (std::uint64_t left = reserve(); left > 0; --left) add_fresh(gate_.best(), 0, hash);
    fetch(false);
    gate_.evaluations_.add(fresh_.size());
    const Population sum(fresh_.space(), 1);
    for (Index row = 0; row < fresh_.size(); ++row) {
        if (failed(gate_.problem().maximise(fresh_, row))) {
            ++gate_.failed_evaluations_;
            continue;
        }
        ++repeated_;
        std::ranges::transform(sum.values(0), fresh_.values(row), sum.values(0).begin(), std::plus{});
        sum.violation(0) += fresh_.violation(row);
    }
    if (repeated_ == 0) return;
    std::ranges::transform(sum.values(0), gate_.best_.values(0).begin(),
                           [&](double total) { return total / repeated_; });
    gate_.best_value_.set(gate_.best_.score(0).value);
    gate_.best_violation_.set(gate_.best_.violation(0) = sum.violation(0) / repeated_);
}

void CostlyScores::tell_of_idle_workers(double after_seconds) {
    const Index workers = workers_at_once();
    if (told_ || workers < 2 || calls_ < 4 || waited_seconds_ < after_seconds * workers ||
        busy_seconds_ > 0.7 * waited_seconds_)
        return;
    told_ = true;
    const std::string advice =
        gate_.rules_.batch < 8 * workers
            ? text("For the next run, set `batch: ", 8 * workers, "`, and any population to at least that.")
            : "A larger population, or an algorithm that works in generations, asks for more at once.";
    const std::string line =
        fmt::format("The {} workers were idle {:.0f}% of the time, with {:.1f} new genomes in a batch. {}", workers,
                    100 * (1 - busy_seconds_ / waited_seconds_),
                    static_cast<double>(rows_asked_) / static_cast<double>(calls_), advice);
    host().note(nullptr, line.c_str());
}

}  // namespace plasmid
