#pragma once

#include "common/instance_file.hpp"
#include "order.hpp"

namespace plasmid::packing {

struct Benchmark {
    std::array<double, 3> bin{};
    std::vector<Item> items;
};

inline std::array<double, 3> read_sides(TextReader& reader, std::string_view what) {
    std::array<double, 3> sides{};
    for (double& side : sides) side = reader.index(what, 1, longest);
    return sides;
}

inline std::vector<std::int64_t> read_numbers(TextReader& reader) {
    std::vector<std::int64_t> numbers;
    while (!reader.line_ended()) numbers.push_back(reader.integer("each entry", 0, longest));
    return numbers;
}

/// Martello, Pisinger and Vigo's: `W H D` and `n`, or `n W H D` as Pisinger's own solver has it; then `w h d` for each.
inline Benchmark read_mpv(const File& file) {
    TextReader reader = open_lines(file);
    std::vector<std::int64_t> header = read_numbers(reader);
    if (header.size() == 3 && reader.next_line())
        header.insert(header.begin(), reader.index("the number of boxes", 1, max_boxes));
    if (header.size() != 4 || std::ranges::min(header) == 0 || header[0] > max_boxes)
        reader.fail(text("the file must start with the bin's three sides and the number of boxes, which is at most ",
                         max_boxes, "."));
    Benchmark read;
    std::copy(header.begin() + 1, header.end(), read.bin.begin());
    const auto count = static_cast<Index>(header[0]);
    for (Index box = 0; box < count; ++box) {
        next_entry(reader, box, count, "boxes");
        read.items.push_back({.name = text(box + 1),
                              .given = read_sides(reader, "a box's side"),
                              .may_be_vertical = {false, false, true},
                              .turns = false});
    }
    reader.expect_end(text("the ", count, " boxes that it announces"));
    return read;
}

/// `id l flag w flag h flag count`. Some published lines lack a flag, which is then 1.
inline Item read_thpack_type(TextReader& reader) {
    const std::vector<std::int64_t> numbers = read_numbers(reader);
    const auto refuse = [&] {
        reader.fail("a type of box must be `id length flag width flag height flag count`, with flags of 0 or 1.");
    };
    if (numbers.size() != 7 && numbers.size() != 8) refuse();
    Item item{text(numbers[0])};
    std::size_t next = 1;
    bool lacks_one = numbers.size() == 7;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        item.given[axis] = static_cast<double>(numbers[next++]);
        if (lacks_one && (numbers[next] > 1 || axis == 2)) {
            lacks_one = false;
            continue;
        }
        if (numbers[next] > 1) refuse();
        item.may_be_vertical[axis] = numbers[next++] == 1;
    }
    if (std::ranges::min(item.given) == 0 || std::ranges::count(item.may_be_vertical, true) == 0)
        reader.fail("a box needs sides above 0, and one that may be vertical.");
    item.quantity = static_cast<Index>(numbers.back());
    return item;
}

/// OR-Library's container loading files. Problems count from 1.
inline Benchmark read_thpack(const File& file, Index instance) {
    TextReader reader = open_lines(file);
    const Index problems = reader.index("the number of problems", 1);
    if (instance > problems)
        throw BadInput(text("instance is ", instance, ", but the file has ", problems, " problems."));
    Benchmark read;
    for (Index problem = 0; problem < instance; ++problem) {
        next_entry(reader, problem, problems, "problems");
        reader.index("the problem's number");
        if (!reader.line_ended()) reader.word("its seed");
        next_entry(reader, problem, problems, "problems");
        read = {read_sides(reader, "a container's side"), {}};
        next_entry(reader, problem, problems, "problems");
        const Index types = reader.index("the number of types", 1, max_boxes);
        Index boxes = 0;
        for (Index type = 0; type < types; ++type) {
            next_entry(reader, type, types, "types");
            boxes += read.items.emplace_back(read_thpack_type(reader)).quantity;
            if (boxes > max_boxes) reader.fail(text("the problem goes beyond the limit of ", max_boxes, " boxes."));
        }
    }
    std::erase_if(read.items, [](const Item& item) { return item.quantity == 0; });
    if (read.items.empty()) reader.fail("the problem has no boxes.");
    return read;
}

}  // namespace plasmid::packing
