#pragma once

#include <plasmid/declaration.hpp>
#include <plasmid/spelling.hpp>
#include <span>

namespace plasmid {

/// The columns of a CSV file that a reader wants, as spreadsheets save them. What it cannot be sure of, it refuses.
class Spreadsheet {
public:
    struct Options {
        enum class Mark : std::uint8_t { point, comma };

        std::string charset = "UTF-8";
        std::optional<Mark> decimal;
        Names ignore;

        void parameters(auto& declare) {
            declare(charset, "charset", "The CSV file's encoding, such as windows-1252 or UTF-16");
            declare(decimal, "decimal", "The CSV file's decimal mark, where numbers such as 1,200 leave it in doubt")
                .one_of({"point", "comma"});
            declare(ignore, "ignore", "Columns to leave out although they look like wanted ones");
        }
    };

    struct Column {
        std::string name;
        bool required = true;
        /// What people also call it; after `=`, only as a whole heading. They are never taken for it, nor passed over.
        Names other_words{};
        std::optional<std::string> heading{};  ///< If the user has mapped it.
        bool whole = false;                    ///< Whether it counts things.
    };

    /// Columns are asked for by their place in this list.
    Spreadsheet(const File& file, Options options, std::vector<Column> columns);

    Index size() const { return static_cast<Index>(rows_.size()); }
    bool has(Index column) const { return places_[column].has_value(); }

    /// Empty if the file has no such column.
    std::string_view cell(Index row, Index column) const;

    /// None for an empty cell. `rule` completes "height must be ..." for a cell that is no number.
    std::optional<double> number(Index row, Index column, std::string_view rule) const;

    /// The headings of the columns that were not read.
    const Names& ignored() const { return ignored_; }

    [[noreturn]] void refuse(Index row, const std::string& cause) const;
    [[noreturn]] void refuse_cell(Index row, Index column, std::string_view rule) const;

    struct Row {
        std::uint64_t line;
        Names cells;
    };

private:
    void find_columns(const Row& header);
    void review_other_columns(const Row& header);
    void review_title(std::span<const Row> above) const;
    void review_lengths(const Row& header) const;

    std::string path_;
    Options options_;
    std::vector<Column> columns_;
    char separator_ = ',';
    std::vector<Row> rows_;
    std::vector<std::optional<std::size_t>> places_;
    Names ignored_;
};

}  // namespace plasmid
