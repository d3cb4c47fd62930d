#include "run/run.hpp"

#include "host/costly_scores.hpp"
#include "host/faults.hpp"
#include "run/launch.hpp"
#include "run/result.hpp"
#include "run/summary.hpp"
#include "run/ticker.hpp"

namespace plasmid {
namespace {

/// Steps in a row that score nothing, after which no budget would ever end the run.
constexpr std::uint64_t most_idle_steps = 1'000'000;

}  // namespace

Run::Run(const Registry& registry, Node config, unsigned threads, const Lead& lead, Reading reading)
    : setup_(registry, std::move(config), threads, reading), seed_(setup_.settings().seed.value_or(0)) {
    const Settings& settings = setup_.settings();
    evaluator_ = lead.servers > 0 ? make<Evaluator>(setup_.context(), lead.evaluator)
                                  : settings.evaluator.make(setup_.context());
    for (const auto& recipe : settings.observers) observers_.push_back(recipe.make(setup_.context()));
    algorithm_ = settings.algorithm.make(setup_.context());
    algorithm_name = Value::of(settings.algorithm.value).written_as;

    rules_ = {.evaluator = &evaluator_,
              .target = settings.stop.target,
              .seed = seed_,
              .batch = settings.batch,
              .servers = lead.servers};
    rules_.budget = settings.stop.evaluations.value_or(rules_.budget);
    setup_.gate().open(rules_);
}

template <class Action>
void Run::attempt(const Action& action) {
    const plasmid_status status = guard(nullptr, action);
    if (status == PLASMID_OK || status == PLASMID_STOPPED) return;
    if (fault_.empty()) fault_ = faults::last();
    setup_.halt().request(StopReason::error);
}

void Run::search(const std::filesystem::path& folder, const std::function<void()>& save) {
    folder_ = folder.empty() ? "" : std::filesystem::absolute(folder).string();
    setup_.use_folder(folder.empty() ? nullptr : folder_.c_str());
    if (rules_.servers > 0) {
        rules_.prelude = prelude_for(setup_.filled_config(), folder_);
        setup_.gate().open(rules_);
    }
    attempt([&] { notify(&plasmid_observer::begin, progress()); });
    if (gate().costly() != nullptr && !folder_.empty())
        attempt([&] { seconds_ = gate().costly()->journal.open(folder / "journal", seconds_); });
    if (fault_.empty()) take_steps(save);
    if (CostlyScores* costly = gate().costly(); costly != nullptr && fault_.empty())
        attempt([&] { costly->conclude(); });
    attempt([&] { judge_failures(); });
    stopped_ = setup_.halt().reason();
    if (gate().best().size() > 0) details_ = details_json(gate().problem(), gate().best()[0]);
}

void Run::tell_end(bool final) {
    Progress last = progress();
    last.seconds = seconds_;
    last.algorithm = algorithm_.abi();
    const PopulationView best = gate().best();
    const Population front = gate().sorted_front();
    std::string summary;
    if (final && !folder_.empty()) {
        summary = summary_json(*this);
        last.problem = &gate().problem().instance();
        last.best_row = best.abi();
        last.front = front.abi();
        last.directions = gate().problem().directions().data();
        last.summary = summary.c_str();
    }
    for (const Observer& observer : observers_) {
        const plasmid_status status = guard(nullptr, [&] { observer.notify(&plasmid_observer::end, last); });
        if (status != PLASMID_OK && status != PLASMID_STOPPED && late_fault_.empty()) late_fault_ = faults::last();
    }
}

void Run::take_steps(const std::function<void()>& save) {
    const std::optional<double> interval = setup_.settings().checkpoint;
    std::atomic<double> ticked = seconds_;
    const Ticker ticker(setup_.halt(), seconds_, setup_.settings().stop.seconds, [&](double seconds) {
        ticked = seconds;
        tick(seconds);
    });
    attempt([&] {
        for (double due = seconds_ + interval.value_or(0); step();) {
            if (!save || !interval || (*interval > 0 && ticked.load(std::memory_order_relaxed) < due)) continue;
            seconds_ = ticker.seconds();
            save();
            due = seconds_ + std::max(*interval, 100 * (ticker.seconds() - seconds_));
        }
    });
    attempt([&] { setup_.gate().settle(); });
    seconds_ = ticker.seconds();
}

void Run::judge_failures() const {
    if (!fault_.empty() || gate().best().size() > 0 || setup_.reason() == StopReason::interrupted) return;
    if (gate().evaluations() > 0)
        throw std::runtime_error(
            text("all ", gate().evaluations(), " evaluations failed: the problem never gave a finite score."));
    if (gate().costly() != nullptr && setup_.reason() == StopReason::seconds)
        throw std::runtime_error("the time was up before any evaluation had finished.");
}

bool Run::step() {
    const std::uint64_t improvements = gate().improvements();
    const std::uint64_t spent = gate().spent();
    Random random(seed_, generations());
    Phase phase{};
    try {
        phase = algorithm_.step(random);
    } catch (const Stopped&) {
        setup_.halt().request(StopReason::finished);
        return false;
    }
    setup_.gate().settle();
    generations_.add(1);
    if (gate().improvements() != improvements) last_improved_ = generations();
    if (gate().spent() != spent) last_worked_ = generations();

    const PopulationView members = algorithm_.members();
    Progress now = progress();
    now.members = members.size() == 0 ? nullptr : members.abi();
    notify(&plasmid_observer::step, now);
    apply_stop_rules(phase);
    return !setup_.halt().requested();
}

void Run::apply_stop_rules(Phase phase) {
    const StopRules& rules = setup_.settings().stop;
    const auto reached = [](std::uint64_t count, std::optional<std::uint64_t> limit) {
        return limit && count >= *limit;
    };
    Halt& halt = setup_.halt();
    if (phase == Phase::finished) halt.request(StopReason::finished);
    if (reached(gate().spent(), rules.evaluations)) halt.request(StopReason::evaluations);
    if (reached(generations(), rules.generations)) halt.request(StopReason::generations);
    if (reached(generations() - last_improved_, rules.stagnation)) halt.request(StopReason::stagnation);
    if (phase == Phase::converged && rules.convergence) halt.request(StopReason::convergence);
    if (reached(generations() - last_worked_, most_idle_steps)) halt.request(StopReason::stalled);
}

Progress Run::progress() const {
    const Score best = gate().best_score();
    Progress now{};
    now.size = sizeof now;
    now.has_best = failed(best) ? 0 : 1;
    now.generations = generations();
    now.evaluations = gate().evaluations();
    now.partial_evaluations = gate().partial_evaluations();
    now.direction = gate().problem().direction();
    now.best = {best.value * now.direction, best.violation};
    return now;
}

void Run::tick(double seconds) const {
    const StopRules& rules = setup_.settings().stop;
    const auto share = [](auto used, auto limit) {
        return limit ? static_cast<double>(used) / static_cast<double>(*limit) : 0;
    };
    const double done = std::max({share(seconds, rules.seconds), share(gate().spent(), rules.evaluations),
                                  share(generations(), rules.generations)});
    Progress now = progress();
    now.seconds = seconds;
    now.seconds_left = done > 0 ? std::max(0.0, seconds / done - seconds) : -1;
    for (const Observer& observer : observers_) guard(nullptr, [&] { observer.notify(&plasmid_observer::tick, now); });
}

void Run::notify(Observer::Event plasmid_observer::* event, Progress progress) const {
    progress.algorithm = algorithm_.abi();
    for (const Observer& observer : observers_) observer.notify(event, progress);
}

void Run::state(Archive& keep) {
    keep(seconds_, generations_, last_improved_, last_worked_, setup_.gate(), algorithm_);
    keep(setup_.problem());
    for (Observer& observer : observers_) keep(observer);
}

}  // namespace plasmid
