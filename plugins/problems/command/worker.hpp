#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <plasmid/stopwatch.hpp>
#include <thread>

#include "conversation.hpp"
#include "reply.hpp"

namespace plasmid {

/// What all workers of one problem share.
struct Workplace {
    Context context;
    Program program;
    bool once = false;  ///< One start for each genome, which it gets as arguments.
    std::optional<double> timeout;
    std::function<void(std::string_view line)> log;

    /// A program that holds its replies in a buffer looks just like a slow one. Until one has replied while its input
    /// was open, a long silence closes the input: that ends its loop, and with it the buffering.
    std::atomic<bool> proven = false;
    std::atomic<bool> buffers = false;
    std::atomic<double> patience = 5;
    std::atomic<bool> told_of_silence = false;
};

/// One running copy of the program.
class Worker {
public:
    explicit Worker(Workplace& shared) : shared_(shared) {}

    /// Scores the row, or returns why it could not; the program and its children have then been ended.
    std::string score(const std::string& genome, Rows row) {
        try {
            const bool used = talk_.has_value();
            std::string fault = attempt(genome, row);
            // It may have left in good order after its last reply, or because its input was closed.
            if (!fault.empty() && !replied_ && ((used && status_ == 0) || doubted_)) fault = attempt(genome, row);
            return fault;
        } catch (...) {
            end();
            throw;
        }
    }

    /// Its last lines.
    std::string last_words() const {
        std::string words;
        for (const std::string& line : tail_) words += "\n  " + line;
        return words;
    }

    void ask_to_leave() {
        if (talk_) talk_->close_input();
    }

    /// Lets it finish its own files.
    void wait_until(std::chrono::steady_clock::time_point deadline) {
        while (talk_ && !group_->ended() && std::chrono::steady_clock::now() < deadline)
            talk_->listen(1, [&](std::string_view line, bool /*from_output*/) { shared_.log(line); });
    }

private:
    double seconds() const { return watch_.seconds(); }

    void end() {
        talk_.reset();
        group_.reset();
    }

    void begin(const std::string& genome) {
        if (!group_) group_.emplace();
        Program program = shared_.program;
        program.environment.push_back("PLASMID_SCRATCH=" + group_->scratch());
        for (const std::string_view gene : words_of(shared_.once ? std::string_view(genome) : ""))
            program.arguments.emplace_back(gene);
        talk_.emplace(*group_, program);
        tail_.clear();
    }

    std::string attempt(const std::string& genome, Rows row) {
        watch_ = {};
        replied_ = doubted_ = false;
        status_.reset();
        fault_.clear();
        look_alike_.clear();
        if (!talk_) begin(genome);
        if (!shared_.once) talk_->send(genome);
        if (shared_.once || shared_.buffers) talk_->close_input();
        wait_for_reply([&](std::string_view line, bool from_output) { hear(line, from_output, row); });

        if (fault_.empty() && (!replied_ || (shared_.once && status_ != 0))) fault_ = how_it_ended();
        if (!replied_ && !look_alike_.empty() && status_ == 0 && !shared_.proven)
            throw std::runtime_error(
                text("the program printed ", quote(look_alike_),
                     " but no score. A reply must start with the word score, as in `score 3.25`."));
        if (doubted_ && fault_.empty()) judge_silence();
        if (fault_.empty() ? !doubted_ : doubted_ && look_alike_.empty()) shared_.proven = true;
        if (!fault_.empty()) {
            end();
        } else if (status_) {
            talk_.reset();
        }
        return fault_;
    }

    void wait_for_reply(const Conversation::Listener& listener) {
        // Waking from sleep would take longer than a quick program does.
        const double spin = last_seconds_ < 100e-6 ? 100e-6 : 0;
        while (fault_.empty() && !status_ && (!replied_ || talk_->input_closed())) {
            const bool heard = talk_->listen(seconds() < spin || talk_->outputs_closed() ? 0 : 20, listener);
            if (replied_ && !talk_->input_closed()) break;
            if (talk_->outputs_closed() || (!heard && seconds() >= spin)) status_ = group_->ended();
            if (talk_->outputs_closed() && !status_) std::this_thread::sleep_for(std::chrono::microseconds(100));
            shared_.context.poll();
            if (!status_) mind_the_time();
        }
        last_seconds_ = seconds();
        // What it said last may explain a fault.
        for (int reads = 0; (status_ || !fault_.empty()) && reads < 16 && talk_->listen(0, listener);) ++reads;
    }

    void mind_the_time() {
        if (shared_.timeout && seconds() > *shared_.timeout)
            fault_ = text("it did not finish within the timeout of ", *shared_.timeout, " s");
        if (!shared_.proven && !talk_->input_closed() &&
            seconds() >
                std::min(look_alike_.empty() ? shared_.patience.load() : 1, shared_.timeout.value_or(1e9) / 2)) {
            talk_->close_input();
            doubted_ = true;
            closed_at_ = seconds();
        }
        if (seconds() > 10 && !shared_.timeout && !shared_.proven && !shared_.told_of_silence.exchange(true))
            shared_.context.note(
                "The program has given no score for 10 s, and with no `timeout` the run waits for it. Its output is in "
                "workers.log.");
    }

    void hear(std::string_view line, bool from_output, Rows row) {
        const std::vector<std::string_view> words = words_of(from_output ? line : "");
        if (!is_reply(words)) {
            if (resembles_reply(words)) look_alike_ = line;
            if (tail_.size() == 20) tail_.pop_front();
            tail_.emplace_back(line.substr(0, 300));
            return shared_.log(line);
        }
        // A second reply would pass for the next genome's.
        if (std::exchange(replied_, true))
            throw std::runtime_error(
                text("the program printed a second score for one genome: ", quote(line), ". Print exactly one."));
        if (!read_reply(words, row))
            fault_ = text("its reply ", quote(line), " is not the word score and ", row.space().objectives(),
                          " finite number", row.space().objectives() == 1 ? "" : "s");
    }

    std::string how_it_ended() const {
        const int status = status_.value_or(0);
        if (WIFSIGNALED(status))
            return text("it was ended by signal ", WTERMSIG(status), " (",
                        sigdescr_np(WTERMSIG(status)) == nullptr ? "" : sigdescr_np(WTERMSIG(status)), ")");
        return text("it ended with status ", WEXITSTATUS(status), replied_ ? "" : " and no score");
    }

    /// A reply that came as soon as the input closed had been waiting.
    void judge_silence() {
        if (seconds() - closed_at_ > 0.1) {
            shared_.patience = std::max(shared_.patience.load(), 2 * seconds());
        } else if (!shared_.buffers.exchange(true)) {
            shared_.context.note(
                "The program's reply came only when it ended, so it is now started anew for each genome. To avoid "
                "that, flush its output after each score.");
        }
    }

    Workplace& shared_;
    std::optional<ProcessGroup> group_;
    std::optional<Conversation> talk_;
    std::deque<std::string> tail_;
    double last_seconds_ = 1;

    // Of the present attempt.
    Stopwatch watch_;
    bool replied_ = false;
    bool doubted_ = false;  ///< Whether its silence has closed its input.
    double closed_at_ = 0;
    std::optional<int> status_;
    std::string fault_, look_alike_;
};

}  // namespace plasmid
