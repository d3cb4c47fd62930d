#pragma once

#include <algorithm>
#include <filesystem>
#include <utility>
#include <vector>

namespace plasmid {

inline bool matches(std::string_view pattern, std::string_view name) {
    std::size_t star = std::string_view::npos;
    std::size_t resume = 0;
    std::size_t at = 0;
    for (std::size_t letter = 0; letter < name.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            star = at++;
            resume = letter;
        } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == name[letter])) {
            ++at;
            ++letter;
        } else if (star != std::string_view::npos) {
            at = star + 1;
            letter = ++resume;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

/// The files that a path with `*` and `?` matches, in order.
inline std::vector<std::filesystem::path> matching_files(const std::filesystem::path& pattern) {
    std::vector<std::filesystem::path> found{pattern.root_path()};
    std::error_code unreadable;
    for (const std::filesystem::path& part : pattern.relative_path()) {
        for (const std::filesystem::path& folder : std::exchange(found, {})) {
            if (std::filesystem::exists(folder / part, unreadable)) {
                found.push_back(folder / part);
                continue;
            }
            for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
                const std::string name = entry.path().filename().string();
                if (!name.starts_with('.') && matches(part.string(), name)) found.push_back(entry.path());
            }
        }
    }
    std::erase_if(found,
                  [&](const std::filesystem::path& path) { return std::filesystem::is_directory(path, unreadable); });
    std::ranges::sort(found);
    return found;
}

}  // namespace plasmid
