#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace plasmid {

/// Makes a folder for a new run and writes its config.yaml. Throws BadInput if the folder holds anything already.
void claim_folder(const std::filesystem::path& folder, const std::string& config);

/// The same under runs/, with a name made of `name` and the time.
std::filesystem::path claim_new_folder(const std::string& name, const std::string& config);

/// Writes a file whole or not at all. A durable one is whole after a loss of power too.
void write_file(const std::filesystem::path& file, std::string_view content, bool durable = false);

/// Keeps other runs out of a folder for as long as it lives, or the process does. Throws BadInput if one is in it.
std::shared_ptr<void> lock_folder(const std::filesystem::path& folder);

}  // namespace plasmid
