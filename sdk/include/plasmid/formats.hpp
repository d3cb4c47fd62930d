#pragma once

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <plasmid/error.hpp>
#include <plasmid/random.hpp>
#include <vector>

namespace plasmid {

/// UTF-8 text as a JSON string.
inline std::string json_text(std::string_view words) {
    std::string json = "\"";
    for (const char letter : words) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x20) {
            json += text("\\u00", byte / 16, "0123456789abcdef"[byte % 16]);
        } else {
            if (letter == '"' || letter == '\\') json += '\\';
            json += letter;
        }
    }
    return json + '"';
}

/// JSON has no infinity, so what is not finite is null.
inline std::string json_number(double number) { return std::isfinite(number) ? text(number) : "null"; }

/// Whether each word is a number as JSON spells it, and no two are the same number. Only then can a choice among them
/// be written as a number, and still be told from the others.
template <class Words>
bool are_json_numbers(const Words& words) {
    std::vector<double> numbers;
    for (const std::string_view word : words) {
        const std::optional<double> number = parse_real(word);
        if (!number) return false;
        const std::string digits = text(word.substr(word.starts_with('-') ? 1 : 0), ' ');
        const auto is_digit = [&](std::size_t place) { return digits[place] >= '0' && digits[place] <= '9'; };
        const std::size_t point = digits.find('.');
        if (!is_digit(0) || (digits[0] == '0' && is_digit(1)) || (point != std::string::npos && !is_digit(point + 1)))
            return false;
        numbers.push_back(*number);
    }
    std::ranges::sort(numbers);
    return std::ranges::adjacent_find(numbers) == numbers.end();
}

/// Names with their values, which are JSON already.
using JsonFields = std::vector<std::pair<std::string_view, std::string>>;

inline std::string json_object(const JsonFields& fields) {
    std::string json = "{";
    for (const auto& [name, value] : fields) json += text(json.size() == 1 ? "" : ",", json_text(name), ':', value);
    return json + '}';
}

/// A JSON list of item(i) for each i below count. An item is a number, or a string that is JSON already.
template <class Item>
std::string json_list(std::size_t count, const Item& item) {
    std::string json = "[";
    for (Index i = 0; i < count; ++i) {
        if (i > 0) json += ',';
        detail::append(json, item(i));
    }
    return json + ']';
}

template <class Items>
std::string json_list(const Items& items) {
    return json_list(items.size(), [&](Index i) { return items[i]; });
}

/// Text as a cell of a CSV file. What a spreadsheet would run as a formula gets an apostrophe before it.
inline std::string csv_text(std::string_view words) {
    const std::size_t first = std::min(words.find_first_not_of(' '), words.size());
    const bool formula = words.substr(first, 1).find_first_of("=+-@\t\r") == 0;
    if (!formula && words.find_first_of(",;\"\t\r\n") == std::string_view::npos) return std::string(words);
    std::string cell = formula ? "\"'" : "\"";
    for (const char letter : words) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

/// A whole file. Throws BadInput if it cannot be read, or is larger than the limit.
inline std::string load_text(const std::string& path, std::size_t most_mebibytes = SIZE_MAX >> 20U) {
    std::ifstream file(path, std::ios::binary);
    std::string content;
    for (std::array<char, 1 << 14> block{}; file.read(block.data(), block.size()).gcount() > 0;) {
        content.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (content.size() > most_mebibytes << 20U)
            throw BadInput(text("this file is larger than the limit of ", most_mebibytes, " MiB."), path);
    }
    if (!file.eof()) throw BadInput(text("cannot read this file: ", std::strerror(errno), "."), path);
    return content;
}

/// Replaces the file, or throws and leaves none.
inline void save_text(const std::string& path, std::string_view content) {
    if (std::ofstream(path, std::ios::binary) << content << std::flush) return;
    std::remove(path.c_str());
    throw std::runtime_error("cannot write " + path + ". Is the disk full?");
}

}  // namespace plasmid
