#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace plasmid {

/// Whether a double holds a whole number, in the range where it can hold them all.
inline bool is_whole(double number) { return std::abs(number) <= 0x1p53 && number == std::floor(number); }

namespace detail {

template <class Part>
void append(std::string& text, const Part& part) {
    if constexpr (std::is_arithmetic_v<Part> && !std::is_same_v<Part, char>) {
        if constexpr (std::is_floating_point_v<Part>) {
            if (is_whole(part)) return append(text, static_cast<std::int64_t>(part));
        }
        if constexpr (std::is_unsigned_v<Part>) {
            if (part < 10) return text.push_back(static_cast<char>('0' + part));
        }
        std::array<char, 32> digits{};
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), part).ptr);
    } else {
        text += part;
    }
}

}  // namespace detail

/// Joins strings and numbers. A number is written so that it reads back exactly.
template <class... Parts>
std::string text(const Parts&... parts) {
    std::string joined;
    (detail::append(joined, parts), ...);
    return joined;
}

/// A user's text for a message: in quotes, cut short, and with no control characters.
inline std::string quote(std::string_view word) {
    constexpr std::size_t longest = 60;
    std::string shown = "\"";
    for (const char letter : word) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool starts_character = (byte & 0xC0U) != 0x80U;
        if (shown.size() > longest && (starts_character || shown.size() > longest + 3)) return shown + "...\"";
        shown += byte < 0x20 || byte == 0x7F ? '?' : letter;
    }
    return shown + '"';
}

/// A finite decimal number, as `-1.5` or `2e3`, that fills the whole word.
inline std::optional<double> parse_real(std::string_view word) {
#ifdef __cpp_lib_to_chars
    // Several times quicker, but it takes no plus sign and no underflow.
    double quick = 0;
    const auto [last, error] = std::from_chars(word.data(), word.data() + word.size(), quick);
    if (error == std::errc{} && last == word.data() + word.size() && std::isfinite(quick)) return quick;
#endif
    if (word.empty() || word.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    const std::string terminated(word);
    char* end = nullptr;
    const double number = std::strtod(terminated.c_str(), &end);
    if (*end != '\0' || !std::isfinite(number)) return std::nullopt;
    return number;
}

/// A whole number that fills the whole word. `1e6` and `3.0` are whole numbers.
inline std::optional<std::int64_t> parse_integer(std::string_view word) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc{} && end == word.data() + word.size()) return number;
    const auto real = parse_real(word);
    if (!real || std::abs(*real) >= 0x1p63 || *real != std::floor(*real)) return std::nullopt;
    return static_cast<std::int64_t>(*real);
}

}  // namespace plasmid
