#pragma once

#include <filesystem>
#include <string>

namespace plasmid {

/// Makes a folder for a new run and writes its config.yaml. Throws BadInput if the folder holds anything already.
void claim_folder(const std::filesystem::path& folder, const std::string& config);

/// The same under runs/, with a name made of `name` and the time.
std::filesystem::path claim_new_folder(const std::string& name, const std::string& config);

/// Writes a file whole or not at all.
void write_file(const std::filesystem::path& file, const std::string& content);

}  // namespace plasmid
