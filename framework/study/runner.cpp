#include "study/runner.hpp"

#include <future>
#include <iostream>

#include "study/outcome.hpp"

namespace plasmid {
namespace {

/// Plugins may print too.
constexpr std::string_view answer_mark =
    "\x1e"
    "outcome ";

}  // namespace

std::string job_line(const std::string& config, const std::string& folder, std::span<const double> reference) {
    return json_line(
        {{"config", config}, {"folder", folder}, {"reference", std::vector(reference.begin(), reference.end())}});
}

Runner::~Runner() {
    if (child_) child_->write_line("");
}

std::string Runner::perform(std::string_view job) {
    if (!child_) child_.emplace(std::vector<std::string>{runner_command});
    child_->write_line(std::string(job));
    std::string last_words = "its process ended without a word.";
    auto answer = std::async(std::launch::async, [&]() -> std::optional<std::string> {
        while (const auto line = child_->read_line()) {
            if (line->starts_with(answer_mark)) return line->substr(answer_mark.size());
            if (!line->empty()) last_words = *line;
        }
        return std::nullopt;
    });
    bool dismissed = false;
    while (answer.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (platform::interrupted && !std::exchange(dismissed, true)) child_->write_line("");
    }
    const std::optional<std::string> outcome = answer.get();
    if (!outcome || dismissed) child_.reset();
    return outcome ? *outcome : platform::interrupted ? "" : json_line(failure(last_words));
}

void serve_runs() {
    Registry registry;
    platform::catch_interrupts();
    std::cin.tie(nullptr);
    // An empty line, or the end of the input, ends a run that is under way too.
    const auto next_job = [] {
        std::string line;
        if (!std::getline(std::cin, line) || line.empty()) platform::interrupted = true;
        return line;
    };
    for (std::string job = next_job(); !job.empty();) {
        auto following = std::async(std::launch::async, next_job);
        Json outcome;
        if (guard(nullptr, [&] { outcome = outcome_of(registry, Json::parse(job)); }) != PLASMID_OK)
            outcome = failure(host().last_error());
        std::cout << '\n'
                  << answer_mark << (outcome["stopped"] == "interrupted" ? "" : json_line(outcome)) << '\n'
                  << std::flush;
        job = following.get();
    }
}

}  // namespace plasmid
