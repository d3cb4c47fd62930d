#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <plasmid/error.hpp>
#include <set>

#include "run/json.hpp"

namespace plasmid {

/// The outcome of each run that a study's folder has seen, by a hash of all that decides it. Its file has a line that
/// names the format, and then a line of JSON for each.
class Outcomes {
public:
    /// A run that failed is left out, so that it gets another try; and so is a line that was cut off.
    explicit Outcomes(const std::filesystem::path& file) : path_(file) {
        std::ifstream old(file, std::ios::binary);
        std::string line;
        const bool begun = static_cast<bool>(std::getline(old, line));
        if (begun && line != first_line)
            throw BadInput("this is not the journal of a study, or a later version of Plasmid wrote it.",
                           file.string());
        while (std::getline(old, line)) {
            Json outcome = Json::parse(line, nullptr, false);
            if (!outcome.contains("key") || !outcome["key"].is_number_unsigned() || outcome.contains("error")) continue;
            const std::uint64_t key = outcome["key"];
            cells_.insert(outcome["cell"].dump());
            outcome.erase("key");
            outcome.erase("cell");
            known_[key] = std::move(outcome);
        }
        file_.open(file, std::ios::binary | std::ios::app);
        if (!begun) file_ << first_line << std::flush;
    }

    bool empty() const { return known_.empty(); }
    bool has_cell(const std::string& name) const { return cells_.contains(json_line(name)); }

    const Json* find(std::uint64_t key) const {
        const auto found = known_.find(key);
        return found == known_.end() ? nullptr : &found->second;
    }

    /// Any thread.
    void add(std::uint64_t key, const std::string& cell, std::string_view json) {
        Json outcome = Json::parse(json);
        const std::scoped_lock lock(mutex_);
        known_[key] = outcome;
        outcome["key"] = key;
        outcome["cell"] = cell;
        if (!(file_ << '\n' << json_line(outcome) << std::flush))
            throw std::runtime_error("cannot write " + path_.string() + ". Is the disk full?");
    }

private:
    static constexpr std::string_view first_line = "plasmid study 1";

    std::filesystem::path path_;
    std::set<std::string> cells_;
    std::map<std::uint64_t, Json> known_;
    std::mutex mutex_;
    std::ofstream file_;
};

}  // namespace plasmid
