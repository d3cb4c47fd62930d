#pragma once

#include "run/inputs.hpp"
#include "run/run.hpp"

namespace plasmid {

/// The file `checkpoint` of a run's folder: a line that names the format and its version, the inputs, the run's state,
/// and a checksum of all that.
class Checkpoint {
public:
    /// None if the run was cut off before its first. Throws BadInput if it is damaged or of a later version.
    static std::optional<Checkpoint> read(const std::filesystem::path& folder);

    /// Replaces the last one whole, or else throws and leaves it.
    static void write(const std::filesystem::path& folder, Inputs& inputs, Run& run);

    Inputs& inputs() { return inputs_; }
    void restore(Run& run) const;

private:
    std::string path_;
    Inputs inputs_;
    std::vector<std::byte> state_;  ///< Empty before the first step.
};

}  // namespace plasmid
