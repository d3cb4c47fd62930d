#pragma once

#include <poll.h>

#include <functional>

#include "process.hpp"

namespace plasmid {

/// The three streams of a program. Nothing here blocks, so it cannot hold up the run by not reading or by writing much.
class Conversation {
public:
    /// Gets each line, and whether it is from standard output.
    using Listener = std::function<void(std::string_view line, bool from_output)>;

    Conversation(ProcessGroup& group, const Program& program) : input_(Pipe::open()) {
        std::array pipes{Pipe::open(), Pipe::open()};
        group.start(program, {input_.reading.number(), pipes[0].writing.number(), pipes[1].writing.number()});
        for (std::size_t i = 0; i < pipes.size(); ++i) outputs_[i].file = std::move(pipes[i].reading);
        // The reading end stays open here too, so that writing to a program that has ended raises no SIGPIPE.
        fcntl(input_.writing.number(), F_SETFL, O_NONBLOCK);
    }

    void send(std::string_view line) {
        unsent_ = line;
        unsent_ += '\n';
        write_some();
    }

    /// Once all is sent.
    void close_input() {
        closing_ = true;
        write_some();
    }
    bool input_closed() const { return closing_; }
    bool outputs_closed() const { return !outputs_[0].file && !outputs_[1].file; }

    /// Waits at most this long for something to happen, and returns whether it did.
    bool listen(int milliseconds, const Listener& listener) {
        std::array<pollfd, 3> files{{{outputs_[0].file.number(), POLLIN, 0},
                                     {outputs_[1].file.number(), POLLIN, 0},
                                     {unsent_.empty() ? -1 : input_.writing.number(), POLLOUT, 0}}};
        if (poll(files.data(), files.size(), milliseconds) <= 0) return false;
        if (files[2].revents != 0) write_some();
        for (const std::size_t stream : {1U, 0U}) {
            if (files[stream].revents != 0) read_some(outputs_[stream], stream == 0, listener);
        }
        return true;
    }

private:
    struct Output {
        FileHandle file;
        std::string line;
    };

    void write_some() {
        if (!unsent_.empty())
            unsent_.erase(0, static_cast<std::size_t>(
                                 std::max<ssize_t>(write(input_.writing.number(), unsent_.data(), unsent_.size()), 0)));
        if (unsent_.empty() && closing_) input_.writing = {};
    }

    static void read_some(Output& output, bool is_output, const Listener& listener) {
        constexpr std::size_t longest = 1 << 16;
        std::array<char, 1 << 14> bytes;  // NOLINT(cppcoreguidelines-pro-type-member-init): read fills it.
        const ssize_t count = read(output.file.number(), bytes.data(), bytes.size());
        if (count < 0 && errno == EINTR) return;
        for (const char byte : std::span(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)))) {
            if (byte != '\n' && byte != '\r') {
                if (output.line.size() < longest) output.line += byte;
            } else if (!output.line.empty()) {
                listener(std::exchange(output.line, {}), is_output);
            }
        }
        if (count > 0) return;
        output.file = {};
        if (!output.line.empty()) listener(std::exchange(output.line, {}), is_output);
    }

    Pipe input_;
    std::string unsent_;
    bool closing_ = false;
    std::array<Output, 2> outputs_;
};

}  // namespace plasmid
