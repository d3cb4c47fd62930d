#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <plasmid/plasmid.hpp>

namespace plasmid {

class ProgressLine {
public:
    static constexpr About about{"progress", "A live line on standard error, if that is a terminal"};

    void on_tick(const Progress& progress) {
        if (!on_terminal_) return;
        std::string line =
            progress.has_best != 0 ? fmt::format("best {:.10g}", progress.best.value + 0.0) : "no score yet";
        if (progress.has_best != 0 && progress.best.violation > 0) line += " (infeasible)";
        const bool by_moves = progress.partial_evaluations > progress.evaluations;
        const auto counted = static_cast<double>(by_moves ? progress.partial_evaluations : progress.evaluations);
        line += " | " + rounded(static_cast<double>(progress.evaluations)) + " evaluations | " +
                rounded(counted / progress.seconds);
        line += by_moves ? " moves/s | " : "/s | ";
        line += progress.seconds_left < 0 ? duration(progress.seconds) + " so far"
                                          : duration(progress.seconds_left) + " left";
        redraw(line);
    }

    void on_end(const Progress& /*progress*/) {
        if (drawn_) redraw("");
    }

private:
    /// The cursor goes back to the start, so that a message overwrites the line instead of following it.
    void redraw(const std::string& line) {
        std::fputs(fmt::format("\r{:<79.79}\r", line).c_str(), stderr);
        drawn_ = true;
    }

    static std::string rounded(double count) {
        std::string_view units = " kMGTPE";
        while (count >= 999.5) {
            count /= 1000;
            units.remove_prefix(1);
        }
        return units[0] == ' ' ? fmt::format("{:.3g}", count) : fmt::format("{:.3g}{}", count, units[0]);
    }

    static std::string duration(double seconds) {
        if (seconds < 100) return fmt::format("{:.0f} s", seconds);
        return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
    }

    bool on_terminal_ = isatty(STDERR_FILENO) != 0;
    bool drawn_ = false;
};

}  // namespace plasmid
