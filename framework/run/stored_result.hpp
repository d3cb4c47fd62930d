#pragma once

#include <plasmid/formats.hpp>

#include "run/folder.hpp"
#include "run/json.hpp"
#include "run/run.hpp"

namespace plasmid {

/// The result.json that a resumed run finds. One that is missing or damaged counts as that of an interrupted run.
class StoredResult {
public:
    explicit StoredResult(std::filesystem::path file)
        : file_(std::move(file)), text_(std::filesystem::exists(file_) ? load_text(file_.string()) : "") {
        const auto fields = nlohmann::json::parse(text_, nullptr, false);
        if (!fields.contains("stopped") || !fields["stopped"].is_string()) return;
        stopped_ = fields["stopped"];
        for (const auto& [name, value] : fields.items()) {
            if (value.is_number()) counts_[name] = value;
        }
    }

    const std::filesystem::path& file() const { return file_; }
    const std::string& json() const { return text_; }
    const std::string& stopped() const { return stopped_; }
    /// A field such as `generations`, or 0.
    double count(const std::string& name) const { return counts_.contains(name) ? counts_.at(name) : 0; }

    bool is_ahead_of(const Run& run) const {
        return static_cast<double>(run.gate().scores()) < count("evaluations") + count("partial_evaluations");
    }

    /// Changes nothing else in the file.
    void set_stopped(StopReason reason) {
        const std::string old = json_text(stopped_);
        const std::size_t place = text_.find(old, text_.find(R"("stopped")"));
        if (counts_.empty() || place == std::string::npos) return;
        stopped_ = stop_text(reason).name;
        write_file(file_, text_.replace(place, old.size(), json_text(stopped_)));
    }

private:
    std::filesystem::path file_;
    std::string text_;
    std::string stopped_ = stop_text(StopReason::interrupted).name;
    std::map<std::string, double> counts_;
};

}  // namespace plasmid
