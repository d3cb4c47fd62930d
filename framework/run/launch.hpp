#pragma once

#include "run/run.hpp"

namespace plasmid {

/// Offers the process to the evaluators that span several. Under their launcher it either leads, until this ends, or
/// has served the leader by the time that this is made.
class Launch {
public:
    /// Turns a job into its answer.
    using Perform = std::function<std::string(std::string_view)>;

    Launch(Registry& registry, const Perform& perform);
    /// With servers that score genomes.
    explicit Launch(Registry& registry);
    Launch(const Launch&) = delete;
    Launch& operator=(const Launch&) = delete;
    ~Launch();

    bool has_served() const { return role_ == PLASMID_HAS_SERVED; }
    const Lead& lead() const { return lead_; }

private:
    const plasmid_launcher* launcher_ = nullptr;
    std::uint32_t role_ = PLASMID_ALONE;
    Lead lead_;
};

/// What a server needs in order to make the problem of a run with this config and folder.
std::string prelude_for(const Node& filled, const std::string& folder);

}  // namespace plasmid
