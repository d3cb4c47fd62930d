#pragma once

#include <filesystem>
#include <map>
#include <plasmid/text_reader.hpp>

namespace plasmid {

/// A study's table of the values that count as success. Each line has a file, an instance and a number.
class Targets {
public:
    /// Empty for no file.
    explicit Targets(const File& targets) {
        if (targets.path.empty()) return;
        TextReader reader(targets);
        for (bool first = true; reader.next_line(); first = false) {
            Names cells(1);
            for (const char letter : reader.rest())
                letter == '\t' ? void(cells.emplace_back()) : cells.back().push_back(letter);
            for (std::string& cell : cells) {
                cell.erase(0, cell.find_first_not_of(" \""));
                cell.erase(cell.find_last_not_of(" \"") + 1);
            }
            if (cells.size() >= 3 && parse_real(cells[2])) {
                targets_[key_of(std::filesystem::path(targets.path).parent_path() / cells[0], cells[1])] = cells[2];
            } else if (!first) {
                reader.fail(
                    "a line must be a file, an instance, which may be empty, and a number, with tabs between them.");
            }
        }
        if (targets_.empty()) reader.fail("the file has no targets.");
    }

    bool empty() const { return targets_.empty(); }

    /// As the table writes it; null if it has none.
    const std::string* find(const std::filesystem::path& file, const std::string& instance) const {
        const auto known = empty() ? targets_.end() : targets_.find(key_of(file, instance));
        return known == targets_.end() ? nullptr : &known->second;
    }

private:
    using Key = std::pair<std::filesystem::path, std::string>;

    /// No instance is the first.
    static Key key_of(const std::filesystem::path& file, const std::string& instance) {
        std::error_code missing;
        const std::optional<double> number = instance.empty() ? 1 : parse_real(instance);
        return {std::filesystem::weakly_canonical(file, missing), number ? text(*number) : instance};
    }

    std::map<Key, std::string> targets_;
};

}  // namespace plasmid
