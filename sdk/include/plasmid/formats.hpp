#pragma once

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <plasmid/random.hpp>
#include <plasmid/text.hpp>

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

/// A JSON list of item(i) for each i below count. An item is a number, or a string that is JSON already.
template <class Item>
std::string json_list(std::size_t count, const Item& item) {
    std::string json = "[";
    for (Index i = 0; i < count; ++i) json += text(i == 0 ? "" : ",", item(i));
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

/// Replaces the file, or throws and leaves none.
inline void save_text(const std::string& path, std::string_view content) {
    if (std::ofstream(path, std::ios::binary) << content << std::flush) return;
    std::remove(path.c_str());
    throw std::runtime_error("cannot write " + path + ". Is the disk full?");
}

}  // namespace plasmid
