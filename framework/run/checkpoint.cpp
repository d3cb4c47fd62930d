#include "run/checkpoint.hpp"

#include <plasmid/formats.hpp>
#include <plasmid/hash.hpp>

#include "host/costly_scores.hpp"
#include "host/instances.hpp"
#include "run/folder.hpp"

namespace plasmid {
namespace {

constexpr std::string_view format = "plasmid checkpoint ";
constexpr std::string_view first_line = "plasmid checkpoint 1\n";

}  // namespace

std::optional<Checkpoint> Checkpoint::read(const std::filesystem::path& folder) {
    Checkpoint checkpoint;
    checkpoint.path_ = (folder / "checkpoint").string();
    if (!std::filesystem::exists(checkpoint.path_)) return std::nullopt;
    const std::string content = load_text(checkpoint.path_);
    const std::size_t checked = content.size() - std::min(content.size(), sizeof(Word));
    Word checksum = 0;
    std::memcpy(&checksum, content.data() + checked, content.size() - checked);
    if (checked < first_line.size() || !content.starts_with(format) || checksum != hash_of(content.data(), checked))
        throw BadInput("this checkpoint is damaged. Restore it from a copy, or delete it to have the run start over.",
                       checkpoint.path_);
    if (!content.starts_with(first_line))
        throw BadInput("a later version of Plasmid wrote this checkpoint. Resume with that.", checkpoint.path_);
    instances::load(std::as_bytes(std::span(content).first(checked).subspan(first_line.size())), [&](Archive& keep) {
        keep(checkpoint.inputs_);
        checkpoint.state_.resize(keep.abi()->remaining);
        keep.bytes(checkpoint.state_.data(), checkpoint.state_.size());
    });
    return checkpoint;
}

void Checkpoint::write(const std::filesystem::path& folder, Inputs& inputs, Run& run) {
    const bool begun = run.generations() > 0;
    std::vector<std::byte> bytes = instances::save([&](Archive& keep) {
        keep.bytes(std::string(first_line).data(), first_line.size());
        keep(inputs);
        if (begun) keep(run);
    });
    const auto checksum = std::bit_cast<std::array<std::byte, sizeof(Word)>>(hash_of(bytes.data(), bytes.size()));
    bytes.insert(bytes.end(), checksum.begin(), checksum.end());
    write_file(folder / "checkpoint", {reinterpret_cast<const char*>(bytes.data()), bytes.size()}, begun);
    if (begun && run.gate().costly() != nullptr) run.gate().costly()->journal.forget_before(run.gate().evaluations());
}

void Checkpoint::restore(Run& run) const {
    run.algorithm_name = inputs_.algorithm;
    try {
        if (!state_.empty()) instances::load(state_, [&](Archive& keep) { keep(run); });
    } catch (const std::runtime_error& fault) {
        throw BadInput(text("this checkpoint does not fit the run: ", fault.what()), path_);
    }
}

}  // namespace plasmid
