#include "common/spreadsheet.hpp"

#include <csv.h>
#include <iconv.h>

#include <plasmid/formats.hpp>

namespace plasmid {
namespace {

using Row = Spreadsheet::Row;
using Column = Spreadsheet::Column;

constexpr std::size_t most_mebibytes = 32;
constexpr std::size_t most_columns = 16'384;  ///< As in Excel.

std::string read_text(const std::string& path, const std::string& charset) {
    std::string bytes = load_text(path, most_mebibytes);
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw BadInput("this is a workbook, such as an .xlsx, and not a CSV file. Save its sheet as \"CSV UTF-8\".",
                       path);
    iconv_t converter = iconv_open("UTF-8", charset.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw BadInput("there is no charset " + quote(charset) + ". Common ones are UTF-8, UTF-16 and windows-1252.");
    std::string content(3 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = content.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = content.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    content.resize(std::min(content.size() - out_left, content.find('\0')));
    if (in_left > 0 || out != content.data() + content.size()) {
        throw BadInput(text("this is not ", charset,
                            " text. Save it as \"CSV UTF-8\", or name its encoding, as `charset: windows-1252` or "
                            "`charset: UTF-16`."),
                       text(path, ':', std::ranges::count(content, '\n') + 1));
    }
    return content.starts_with("\xEF\xBB\xBF") ? content.substr(3) : content;
}

std::string trimmed(std::string_view cell) {
    for (std::size_t before = 0; std::exchange(before, cell.size()) != cell.size();) {
        for (const std::string_view space : {" ", "\t", "\n", "\xC2\xA0"}) {
            if (cell.starts_with(space)) cell.remove_prefix(space.size());
            if (cell.ends_with(space)) cell.remove_suffix(space.size());
        }
    }
    return std::string(cell);
}

/// The rows that are not empty, as one separator cuts them.
struct Parsed {
    std::vector<Row> rows;
    Row open{1, {}};
    bool whole = true;  ///< If not, the quotes of the open row are wrong.

    Parsed(std::string_view content, char separator) {
        const auto on_cell = [](void* cell, std::size_t size, void* self) {
            static_cast<Parsed*>(self)->open.cells.push_back(trimmed({static_cast<const char*>(cell), size}));
        };
        const auto on_row = [](int /*end*/, void* self) {
            Row& row = static_cast<Parsed*>(self)->open;
            if (!std::ranges::all_of(row.cells, &std::string::empty)) static_cast<Parsed*>(self)->rows.push_back(row);
            row = {0, {}};
        };
        csv_parser parser{};
        csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
        csv_set_delim(&parser, static_cast<unsigned char>(separator));
        // A line at a time, so that each row knows its place.
        for (std::uint64_t number = 1; whole && !content.empty(); ++number) {
            const std::string line = text(content.substr(0, content.find_first_of("\r\n")), '\n');
            content.remove_prefix(line.size() - 1);
            content.remove_prefix(content.starts_with("\r\n") ? 2 : std::min<std::size_t>(content.size(), 1));
            if (open.line == 0) open.line = number;
            whole = csv_parse(&parser, line.data(), line.size(), on_cell, on_row, this) == line.size();
        }
        whole = whole && csv_fini(&parser, on_cell, on_row, this) == 0;
        csv_free(&parser);
    }
};

/// Its words, in lower case.
Names words_of(std::string_view heading) {
    Names words(1);
    unsigned char last = 0;
    for (const char letter : heading) {
        const auto byte = static_cast<unsigned char>(letter);
        if (std::islower(std::exchange(last, byte)) != 0 && (std::isupper(byte) != 0 || std::isdigit(byte) != 0))
            words.emplace_back();
        if (byte >= 0x80 || std::isalnum(byte) != 0) {
            words.back() += static_cast<char>(std::tolower(byte));
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    return words;
}

bool same_heading(std::string_view a, std::string_view b) { return joined(words_of(a), "") == joined(words_of(b), ""); }

bool heads(const Column& column, std::string_view cell) {
    return !cell.empty() && same_heading(column.heading.value_or(column.name), cell);
}

/// 0 for not at all, 1 for a likely slip, and 2 if the heading has one of its words.
int resemblance(const Column& column, std::string_view cell) {
    Names words = words_of(cell);
    words.push_back(joined(words, ""));
    Names known = column.other_words;
    known.push_back(joined(words_of(column.name), ""));
    int most = 0;
    for (const std::string& word : known) {
        if (word[0] == '='    ? word.substr(1) == words.back()
            : word.size() < 3 ? words[0] == word
                              : std::ranges::count(words, word) > 0)
            return 2;
        if (word[0] == '=' || word.size() < 5) continue;
        const auto near = [&](const std::string& own) {
            return std::abs(std::ssize(own) - std::ssize(word)) <= 1 && edit_distance(own, word) <= 1;
        };
        if (words.back().find(word) != std::string::npos || std::ranges::any_of(words, near)) most = 1;
    }
    return most;
}

bool resembles(const Column& column, std::string_view cell) { return resemblance(column, cell) > 0; }

/// How much a row looks like the header.
int likeness(const Row& row, const std::vector<Column>& columns) {
    int points = 0;
    for (const std::string& cell : row.cells) {
        if (cell.empty()) continue;  // A sheet may be saved with thousands after each row.
        if (std::ranges::any_of(columns, [&](const Column& column) { return heads(column, cell); })) {
            points += 2;
        } else if (std::ranges::any_of(columns, [&](const Column& column) { return resembles(column, cell); })) {
            ++points;
        }
    }
    return points;
}

/// Whether a mark splits the digits before any other mark into thousands, as in 1,200.
bool groups_thousands(std::string_view number, char mark) {
    if (number.starts_with('-')) number.remove_prefix(1);
    number = number.substr(0, number.find(mark == ',' ? '.' : ','));
    if (number.size() < 5 || number.size() % 4 == 0 || number[0] == '0') return false;
    for (std::size_t i = 0; i < number.size(); ++i) {
        if ((number.size() - i) % 4 == 0 ? number[i] != mark : std::isdigit(static_cast<unsigned char>(number[i])) == 0)
            return false;
    }
    return true;
}

}  // namespace

Spreadsheet::Spreadsheet(const File& file, Options options, std::vector<Column> columns)
    : path_(file.path), options_(std::move(options)), columns_(std::move(columns)) {
    constexpr std::size_t most_title_rows = 50;
    const std::string content = read_text(path_, options_.charset);
    std::optional<Parsed> chosen;
    std::size_t header = 0;
    int best = -1;
    for (const char separator : {',', ';', '\t'}) {
        Parsed parsed(content, separator);
        const int before = best;
        for (std::size_t row = 0; row < std::min(parsed.rows.size(), most_title_rows); ++row) {
            if (parsed.rows[row].cells.size() > most_columns)
                throw BadInput(text("a sheet may have at most ", most_columns, " columns."),
                               text(path_, ':', parsed.rows[row].line));
            const int points = likeness(parsed.rows[row], columns_);
            if (points <= best) continue;
            best = points;
            header = row;
            separator_ = separator;
        }
        if (best > before || !chosen) chosen = std::move(parsed);
    }
    if (!chosen->whole) {
        throw BadInput(
            "the quotes of this row do not pair up. Put a cell that holds a \" in quotes, and double that \".",
            text(path_, ':', chosen->open.line));
    }
    if (chosen->rows.empty()) throw BadInput("the file is empty.", path_);
    const Row& headings = chosen->rows[header];
    rows_.assign(chosen->rows.begin() + static_cast<std::ptrdiff_t>(header) + 1, chosen->rows.end());
    find_columns(headings);
    review_other_columns(headings);
    if (rows_.empty()) throw BadInput("there are no rows below the header.", text(path_, ':', headings.line));
    review_title(std::span(chosen->rows).first(header));
    review_lengths(headings);
}

void Spreadsheet::review_title(std::span<const Row> above) const {
    for (const Row& row : above) {
        int numbers = 0;
        int headings = 0;
        for (Index column = 0; column < columns_.size(); ++column) {
            if (!columns_[column].required) continue;
            std::string digits = *places_[column] < row.cells.size() ? row.cells[*places_[column]] : "";
            std::ranges::replace(digits, ',', '.');
            numbers += parse_real(digits) ? 1 : 0;
            headings +=
                std::ranges::any_of(row.cells, [&](const std::string& cell) { return heads(columns_[column], cell); })
                    ? 1
                    : 0;
        }
        const auto required = std::ranges::count(columns_, true, &Column::required);
        if (numbers >= std::min<std::ptrdiff_t>(required, 3) || headings == required)
            throw BadInput(
                "this row looks like part of a table, but the header comes after it. Keep one table, with its header "
                "on top.",
                text(path_, ':', row.line));
    }
}

void Spreadsheet::review_lengths(const Row& header) const {
    // A comma within a number moves the cells after it, which shows only in the length of the row.
    const bool padded = separator_ != ',' || (size() > 1 && std::ranges::all_of(rows_, [&](const Row& row) {
                                                  return row.cells.size() == rows_[0].cells.size();
                                              }));
    for (Index row = 0; row < size(); ++row) {
        const Names& cells = rows_[row].cells;
        for (std::size_t place = header.cells.size(); place < cells.size(); ++place) {
            if (!padded || !cells[place].empty())
                refuse(row, text("this row has ", cells.size(), " cells, but the header has ", header.cells.size(),
                                 ". Put quotes around a name or a number that holds the separator."));
        }
    }
}

void Spreadsheet::find_columns(const Row& header) {
    const std::string place = text(path_, ':', header.line);
    for (const Column& column : columns_) {
        const auto is_it = [&](const std::string& cell) { return heads(column, cell); };
        const auto found = std::ranges::find_if(header.cells, is_it);
        if (std::ranges::count_if(header.cells, is_it) > 1)
            throw BadInput("two columns are named " + quote(*found) + ". Rename one.", place);
        std::optional<std::size_t> where;
        if (found != header.cells.end()) where = static_cast<std::size_t>(found - header.cells.begin());
        if (where && std::ranges::count(places_, where) > 0)
            throw BadInput("the column " + quote(*found) + " would be read for two things. Mend `columns`.", place);
        places_.push_back(where);
        if (where || (!column.required && !column.heading)) continue;
        const auto similar =
            std::ranges::find_if(header.cells, [&](const std::string& cell) { return resembles(column, cell); });
        throw BadInput(text("there is no column ", quote(column.heading.value_or(column.name)), " among ",
                            quote(joined(header.cells)), ". Rename one, or map it, as `columns: {", column.name, ": ",
                            similar == header.cells.end() ? "\"its heading\"" : quote(*similar), "}`."),
                       place);
    }
}

void Spreadsheet::review_other_columns(const Row& header) {
    for (std::size_t place = 0; place < header.cells.size(); ++place) {
        const std::string& cell = header.cells[place];
        if (std::ranges::count(places_, std::optional(place)) > 0) continue;
        const auto filled = [&](const Row& row) { return place < row.cells.size() && !row.cells[place].empty(); };
        if (cell.empty() && std::ranges::none_of(rows_, filled)) continue;
        ignored_.push_back(cell.empty() ? text("number ", place + 1) : quote(cell));
        if (std::ranges::any_of(options_.ignore, [&](const std::string& name) { return same_heading(name, cell); }))
            continue;
        const auto likeness_to = [&](const Column& column) {
            return has(static_cast<Index>(&column - columns_.data())) ? 0 : resemblance(column, cell);
        };
        const Column& likeliest = *std::ranges::max_element(columns_, {}, likeness_to);
        if (likeness_to(likeliest) == 0) continue;
        throw BadInput(
            text("the column ", quote(cell), " looks like ", quote(likeliest.name), ". If it is, say `columns: {",
                 likeliest.name, ": ", quote(cell), "}`; if not, `ignore: [", quote(cell), "]`."),
            text(path_, ':', header.line));
    }
}

std::string_view Spreadsheet::cell(Index row, Index column) const {
    const Names& cells = rows_[row].cells;
    return has(column) && *places_[column] < cells.size() ? std::string_view(cells[*places_[column]]) : "";
}

std::optional<double> Spreadsheet::number(Index row, Index column, std::string_view rule) const {
    std::string digits(cell(row, column));
    if (digits.empty()) return std::nullopt;
    if (options_.decimal) {
        const char grouping = options_.decimal == Options::Mark::point ? ',' : '.';
        if (groups_thousands(digits, grouping)) std::erase(digits, grouping);
        if (digits.find(grouping) != std::string::npos)
            refuse(row, text(columns_[column].name, " is ", quote(digits),
                             ", which has another decimal mark than `decimal` names."));
    } else if (groups_thousands(digits, ',') ||
               ((separator_ != ',' || columns_[column].whole) && groups_thousands(digits, '.'))) {
        refuse(row, text(columns_[column].name, " is ", quote(digits),
                         ", which is ambiguous: the mark may set off thousands or decimals. Say `decimal: point` or "
                         "`decimal: comma`."));
    }
    std::ranges::replace(digits, ',', '.');
    const std::optional<double> value = parse_real(digits);
    if (!value) refuse_cell(row, column, rule);
    return value;
}

void Spreadsheet::refuse(Index row, const std::string& cause) const {
    throw BadInput(cause, text(path_, ':', rows_[row].line));
}

void Spreadsheet::refuse_cell(Index row, Index column, std::string_view rule) const {
    const std::string_view found = cell(row, column);
    const bool has_unit = !found.empty() && std::isdigit(static_cast<unsigned char>(found[0])) != 0 &&
                          std::isalpha(static_cast<unsigned char>(found.back())) != 0;
    refuse(row, text(columns_[column].name, " must be ", rule, ", but is ", found.empty() ? "empty" : quote(found), ".",
                     has_unit ? " Give a column's numbers in one unit, without its name." : ""));
}

}  // namespace plasmid
