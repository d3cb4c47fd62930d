#pragma once

#include <map>

#include "cities.hpp"
#include "common/instance_file.hpp"

namespace plasmid {

/// Reads a TSP or an ATSP: lines `KEY : value`, and sections of coordinates or of a matrix.
class TsplibReader {
public:
    explicit TsplibReader(const File& file) : reader_(open_lines(file)) {}

    Cities read() {
        do {
            const std::string line(reader_.rest());
            const std::size_t key_end = std::min(line.find_first_of(": \t"), line.size());
            const std::size_t value_start = std::min(line.find_first_not_of(": \t", key_end), line.size());
            const std::string key = line.substr(0, key_end);
            if (key == "EOF") break;
            read_entry(key, line.substr(value_start, line.find_first_of(" \t", value_start) - value_start));
        } while (reader_.next_line());
        if (cities_.size() == 0)
            reader_.fail(
                text("the file has no ", metric_ == Metric::listed ? "EDGE_WEIGHT_SECTION." : "NODE_COORD_SECTION."));
        return std::move(cities_);
    }

private:
    using Metric = Cities::Metric;

    /// Which entries of each row a matrix lists. By columns, a symmetric one reads as its other half by rows.
    struct Layout {
        bool lower, diagonal, upper;
    };

    template <class Meaning>
    Meaning look_up(const std::string& key, const std::string& value,
                    const std::map<std::string, Meaning>& meanings) const {
        if (meanings.contains(value)) return meanings.at(value);
        std::string known;
        for (const auto& meaning : meanings) known += (known.empty() ? "" : ", ") + meaning.first;
        reader_.fail(text(key, " must be one of ", known, ", but is ", quote(value), "."));
    }

    void read_entry(const std::string& key, const std::string& value) {
        if (key == "TYPE") {
            look_up<bool>(key, value, {{"TSP", true}, {"ATSP", true}});
        } else if (key == "DIMENSION") {
            const std::int64_t count = parse_integer(value).value_or(0);
            if (count < 1 || count > max_variables)
                reader_.fail(
                    text("DIMENSION must be a whole number from 1 to ", max_variables, ", but is ", quote(value), "."));
            count_ = static_cast<Index>(count);
        } else if (key == "EDGE_WEIGHT_TYPE") {
            metric_ = look_up<Metric>(key, value,
                                      {{"EXPLICIT", Metric::listed},
                                       {"EUC_2D", Metric::euclidean},
                                       {"EUC_3D", Metric::euclidean},
                                       {"CEIL_2D", Metric::ceiling},
                                       {"MAN_2D", Metric::manhattan},
                                       {"MAN_3D", Metric::manhattan},
                                       {"MAX_2D", Metric::maximum},
                                       {"MAX_3D", Metric::maximum},
                                       {"ATT", Metric::att},
                                       {"GEO", Metric::geographic}});
            axes_ = value.ends_with("3D") ? 3 : 2;
        } else if (key == "EDGE_WEIGHT_FORMAT" && value != "FUNCTION") {
            layout_ = look_up<Layout>(key, value,
                                      {{"FULL_MATRIX", {true, true, true}},
                                       {"UPPER_ROW", {false, false, true}},
                                       {"LOWER_COL", {false, false, true}},
                                       {"LOWER_ROW", {true, false, false}},
                                       {"UPPER_COL", {true, false, false}},
                                       {"UPPER_DIAG_ROW", {false, true, true}},
                                       {"LOWER_DIAG_COL", {false, true, true}},
                                       {"LOWER_DIAG_ROW", {true, true, false}},
                                       {"UPPER_DIAG_COL", {true, true, false}}});
        } else if (key.ends_with("_SECTION")) {
            read_section(key);
        } else if (parse_real(key)) {
            reader_.fail(
                count_ == 0
                    ? "a TSPLIB file starts with lines such as `DIMENSION : 52` and `EDGE_WEIGHT_TYPE : EUC_2D`."
                    : text("there are more numbers than a DIMENSION of ", count_, " needs."));
        }
    }

    void read_section(const std::string& key) {
        if (count_ == 0 || !metric_)
            reader_.fail(text("DIMENSION and EDGE_WEIGHT_TYPE must come before ", quote(key), "."));
        if (key == "EDGE_WEIGHT_SECTION" && metric_ == Metric::listed) {
            cities_ = Cities(count_, read_matrix());
        } else if (key == "NODE_COORD_SECTION" && metric_ != Metric::listed) {
            cities_ = Cities(*metric_, read_points());
        } else if (key == "NODE_COORD_SECTION" || key == "DISPLAY_DATA_SECTION") {
            for (Index city = 0; city < count_; ++city) {
                next_entry(reader_, city, count_, "cities");
                reader_.rest();
            }
        } else {
            reader_.fail(text("the section ", quote(key), " is not supported with this EDGE_WEIGHT_TYPE."));
        }
    }

    std::vector<Cities::Point> read_points() {
        std::map<Index, Cities::Point> numbered;
        for (Index city = 0; city < count_; ++city) {
            next_entry(reader_, city, count_, "cities");
            if (reader_.peek() == "EOF")
                reader_.fail(text("the file ends after ", city, " of the ", count_, " cities that it announces."));
            const Index number = reader_.index("a city's number", 1, count_);
            if (numbered.contains(number)) reader_.fail(text("city ", number, " is listed twice."));
            for (double& coordinate : std::span(numbered[number]).first(axes_)) {
                coordinate = reader_.real("a coordinate");
                if (std::abs(coordinate) * count_ > 1e15)
                    reader_.fail(
                        "a coordinate times the number of cities must be at most 1e15, or lengths would not be exact.");
            }
        }
        reader_.expect_line_end();
        std::vector<Cities::Point> points;
        points.reserve(count_);
        for (const auto& entry : numbered) points.push_back(entry.second);
        return points;
    }

    template <class Visit>
    void for_each_listed(const Visit& visit) const {
        for (std::size_t row = 0; row < count_; ++row) {
            const std::size_t first = layout_->lower ? 0 : row + (layout_->diagonal ? 0 : 1);
            const std::size_t end = layout_->upper ? count_ : row + (layout_->diagonal ? 1 : 0);
            for (std::size_t column = first; column < end; ++column) visit(row, column);
        }
    }

    std::vector<std::int32_t> read_matrix() {
        if (!layout_) reader_.fail("EDGE_WEIGHT_FORMAT must come before the matrix.");
        constexpr std::int32_t most = std::numeric_limits<std::int32_t>::max();
        std::vector<std::int32_t> listed;
        reader_.stay_on_lines(false);
        for_each_listed([&](std::size_t /*row*/, std::size_t /*column*/) {
            listed.push_back(static_cast<std::int32_t>(reader_.integer("a distance", -most, most)));
        });
        reader_.stay_on_lines();
        reader_.expect_line_end();
        if (layout_->lower && layout_->upper) return listed;
        std::vector<std::int32_t> matrix(std::size_t{count_} * count_);
        auto next = listed.begin();
        for_each_listed([&](std::size_t row, std::size_t column) {
            matrix[row * count_ + column] = matrix[column * count_ + row] = *next++;
        });
        return matrix;
    }

    TextReader reader_;
    Index count_ = 0;
    std::optional<Metric> metric_;
    std::size_t axes_ = 2;
    std::optional<Layout> layout_;
    Cities cities_;
};

}  // namespace plasmid
