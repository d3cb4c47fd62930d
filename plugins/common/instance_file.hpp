#pragma once

#include <plasmid/text_reader.hpp>

namespace plasmid {

/// Limits on what an instance file may announce. Readers allocate for the entries that they find, not for the header.
inline constexpr Index max_variables = 10'000'000;
inline constexpr Index max_entries = 1'000'000'000;

/// Goes to the line of the next entry, and refuses a file that has too few. `what` is plural, as "edges".
inline void next_entry(TextReader& reader, std::uint64_t read, std::uint64_t announced, std::string_view what) {
    reader.expect_line_end();
    if (!reader.next_line())
        reader.fail(text("the file ends after ", read, " of the ", announced, ' ', what, " that it announces."));
}

/// Opens a file of one entry a line, at its first line.
inline TextReader open_lines(const File& file) {
    TextReader reader(file);
    reader.stay_on_lines();
    if (!reader.next_line()) reader.fail("the file is empty.");
    return reader;
}

/// A number small enough that any sum of them stays finite.
inline double read_weight(TextReader& reader, std::string_view what) {
    const double weight = reader.real(what);
    if (std::abs(weight) > 1e100) reader.fail(text(what, " is beyond the limit of 1e100."));
    return weight;
}

}  // namespace plasmid
