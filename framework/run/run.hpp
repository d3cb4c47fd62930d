#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "run/setup.hpp"

namespace plasmid {

/// The other processes that this one leads, and the evaluator that reaches them.
struct Lead {
    std::string evaluator{};
    Index servers = 0;
};

/// One search: it steps the algorithm until a stop rule is met, and tells the observers.
class Run {
public:
    /// Makes every component, so that bad input shows before anything is searched or written.
    Run(const Registry& registry, Node config, unsigned threads, const Lead& lead = {},
        Reading reading = Reading::whole);

    /// Searches to the end. Observers write into the folder, if there is one. A fault ends the search like a stop rule,
    /// so that the best so far survives it. `save` is called between steps whenever a checkpoint is due.
    void search(const std::filesystem::path& folder = {}, const std::function<void()>& save = {});

    /// Tells the observers that the search has ended. They may fail or take long, so save the result first. Without
    /// `final`, they do not get the result, and leave the files of an earlier one alone.
    void tell_end(bool final = true);

    /// Takes one step, and says whether another may follow. A fault throws.
    bool step();

    /// All that the next steps depend on. Between steps only.
    void state(Archive& keep);

    /// As the user wrote it, which may be a preset's.
    std::string algorithm_name;

    const Setup& setup() const { return setup_; }
    const Gate& gate() const { return setup_.gate(); }
    StopReason stopped() const { return stopped_; }
    /// Why the run failed, if it did.
    const std::string& fault() const { return fault_; }
    /// Why an observer failed at the end, which takes nothing from the result.
    const std::string& late_fault() const { return late_fault_; }
    /// Of the best, once the search has ended, as JSON.
    const std::string& details() const { return details_; }
    std::uint64_t generations() const { return generations_.get(); }
    double seconds() const { return seconds_; }

private:
    void take_steps(const std::function<void()>& save);
    void judge_failures() const;
    void apply_stop_rules(Phase phase);
    Progress progress() const;
    void tick(double seconds) const;
    void notify(Observer::Event plasmid_observer::* event, Progress progress) const;
    template <class Action>
    void attempt(const Action& action);

    Setup setup_;
    std::string folder_;
    Evaluator evaluator_;
    std::vector<Observer> observers_;
    Algorithm algorithm_;
    std::uint64_t seed_;
    Gate::Rules rules_;

    Shared<std::uint64_t> generations_;
    std::uint64_t last_improved_ = 0;  ///< In generations, like the next.
    std::uint64_t last_worked_ = 0;
    double seconds_ = 0;
    StopReason stopped_ = StopReason::none;
    std::string fault_, late_fault_;
    std::string details_ = "{}";
};

}  // namespace plasmid
