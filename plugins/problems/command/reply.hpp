#pragma once

#include <plasmid/plasmid.hpp>
#include <vector>

/// The line `score 3.25`, with a number for each objective, and optionally `violation 0.5` after them.
namespace plasmid {

inline std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    for (std::size_t first = 0; (first = line.find_first_not_of(" \t", first)) != std::string_view::npos;)
        first += words.emplace_back(line.substr(first, line.find_first_of(" \t", first) - first)).size();
    return words;
}

inline bool is_reply(std::span<const std::string_view> words) { return !words.empty() && words[0] == "score"; }

/// Whether a line may be a score that lacks the word, or misspells it.
inline bool resembles_reply(std::span<const std::string_view> words) {
    return !words.empty() && (parse_real(words[0]) || words[0].substr(1).starts_with("core") ||
                              words[0].find("score") != std::string_view::npos || words[0].starts_with("SCORE"));
}

/// Writes the row's score, and returns whether the reply had one.
inline bool read_reply(std::span<const std::string_view> words, Rows row) {
    const std::span<double> values = row.values(0);
    const bool with_violation = words.size() == values.size() + 3 && words[values.size() + 1] == "violation";
    if (words.size() != values.size() + 1 && !with_violation) return false;
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = parse_real(words[i + 1]).value_or(std::nan(""));
    row.violation(0) = with_violation ? parse_real(words.back()).value_or(std::nan("")) : 0;
    return !std::isnan(row.violation(0)) &&
           std::ranges::none_of(values, [](double value) { return std::isnan(value); });
}

}  // namespace plasmid
