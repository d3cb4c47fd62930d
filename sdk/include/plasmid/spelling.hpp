#pragma once

#include <algorithm>
#include <cctype>
#include <plasmid/text.hpp>
#include <vector>

namespace plasmid {

using Names = std::vector<std::string>;

inline std::string lower_case(std::string_view word) {
    std::string letters(word);
    for (char& letter : letters) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return letters;
}

namespace detail {

/// Letter case and the choice between - and _ are the commonest slips, so they cost nothing.
inline std::string folded(std::string_view word) {
    std::string letters = lower_case(word.substr(0, 64));
    std::ranges::replace(letters, '_', '-');
    return letters;
}

}  // namespace detail

/// Insertions, deletions, substitutions and exchanges of neighbours.
inline std::size_t edit_distance(const std::string& a, const std::string& b) {
    std::vector<std::size_t> costs((a.size() + 1) * (b.size() + 1));
    const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& { return costs[i * (b.size() + 1) + j]; };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& least = cost(i, j) = i + j;
            if (i == 0 || j == 0) continue;
            least =
                std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, cost(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = std::min(least, cost(i - 2, j - 2) + 1);
        }
    }
    return cost(a.size(), b.size());
}

/// "a, b, c".
inline std::string joined(const Names& names, std::string_view separator = ", ") {
    std::string list;
    for (const std::string& name : names) list += text(&name == names.data() ? "" : separator, name);
    return list;
}

/// The name that `word` most likely is a slip for, or "".
inline std::string nearest(std::string_view word, const Names& names) {
    const std::string typed = detail::folded(word);
    const std::size_t furthest = typed.size() / 3 + 1;
    std::size_t least = furthest + 1;
    std::string found;
    for (const std::string& name : names) {
        const std::string valid = detail::folded(name);
        const bool too_unlike = std::max(typed.size(), valid.size()) - std::min(typed.size(), valid.size()) > furthest;
        std::size_t distance = too_unlike ? furthest + 1 : edit_distance(typed, valid);
        const bool shortened =
            std::min(typed.size(), valid.size()) >= 3 && (valid.starts_with(typed) || typed.starts_with(valid));
        if (shortened) distance = std::min(distance, furthest);
        if (distance < least && distance < valid.size()) {
            least = distance;
            found = name;
        }
    }
    return found;
}

/// A sentence that offers the nearest name, or lists them all if none is near.
inline std::string suggestion(std::string_view word, const Names& names) {
    if (names.empty()) return "There are none.";
    const std::string near = nearest(word, names);
    return near.empty() ? "Choose from: " + joined(names) + "." : "Did you mean " + quote(near) + "?";
}

}  // namespace plasmid
