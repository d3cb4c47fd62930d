#include <plasmid/picture.hpp>

#include "common/spreadsheet.hpp"
#include "growth.hpp"

namespace plasmid::leaf {
namespace {

/// After Rodkaew, Lursinsap, Siripant and Chongstitvatana, with an L-system of our own.
class Leaf {
public:
    static constexpr About about{.name = "leaf",
                                 .summary = "Grow a leaf whose outline overlaps a given one as much as it can",
                                 .thread_safe = true};

    void parameters(auto& declare) {
        declare(
            file_, "outline",
            "A CSV file with the columns x and y: points around the target, with y upward and the stalk at the bottom");
        declare(pairs_, "veins", "Pairs of side veins. A lobe takes about three").between(1, 100);
        sheet_.parameters(declare);
    }

    Task define() {
        const Spreadsheet sheet(file_, sheet_, {{"x"}, {"y"}});
        read(sheet);
        const auto [left, right] = std::ranges::minmax(given_, {}, &Point::x);
        const auto [bottom, top] = std::ranges::minmax(given_, {}, &Point::y);
        origin_ = {(left.x + right.x) / 2, bottom.y};
        height_ = top.y - bottom.y;
        width_ = (right.x - left.x) / height_;
        if (height_ <= 1e-100 || width_ < 0.01 || width_ > 100)
            throw BadInput("the outline's width must be from a hundredth to 100 times its height.", file_.path);
        for (Point& point : given_) point = {(point.x - origin_.x) / height_, (point.y - origin_.y) / height_};
        if (const auto edges = crossing(given_))
            sheet.refuse((*edges)[0], text("the outline crosses itself after this point, and after point ",
                                           (*edges)[1] + 1, ". List the points in order around it."));
        if (std::abs(signed_area(given_)) < 1e-6) throw BadInput("the outline encloses no area.", file_.path);
        target_ = Target(given_);
        if (std::abs(target_.overlap(given_) - 1) > 1e-6)
            throw BadInput("the outline crosses itself at one of its points, or goes around twice.", file_.path);
        return {Growth::space(pairs_, width_), Goal::maximize, 1,
                text("a target of ", given_.size(), " points",
                     sheet.ignored().empty() ? "" : "; ignored columns: " + joined(sheet.ignored()))};
    }

    Score evaluate(Reals genes) const {
        const Polygon outline = Growth(genes).outline();
        // Bending can make the straight edges of a very thin lobe cross, which would spoil the measure.
        return {target_.overlap(outline), crossing(outline) ? 1.0 : 0.0};
    }

    std::string details(Reals genes) const {
        const Polygon outline = in_place(Growth(genes).outline());
        const double overlap = evaluate(genes).value;
        return text(R"({"summary":"a leaf that overlaps its target by )", std::round(overlap * 1e3) / 10,
                    R"(%","overlap":)", overlap, R"(,"outline":)",
                    json_list(outline.size(), [&](Index i) { return text('[', outline[i].x, ',', outline[i].y, ']'); }),
                    '}');
    }

    std::vector<Output> outputs(Reals genes) const {
        const auto points = [](const Polygon& polygon) {
            std::string list;
            for (const Point point : polygon)
                list += text(std::round(point.x * 1e4) / 10, ',', std::round(point.y * -1e4) / 10, ' ');
            return list;
        };
        const Growth growth(genes);
        const Polygon outline = growth.outline();
        const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
        const auto [bottom, top] = std::ranges::minmax(outline, {}, &Point::y);
        std::string svg = text(
            R"(<svg xmlns="http://www.w3.org/2000/svg" stroke="#2d6a30" stroke-width="3" stroke-linejoin="round" fill="none" viewBox=")",
            std::floor(left.x * 1e3) - 20, ' ', std::floor(top.y * -1e3) - 20, ' ',
            std::ceil((right.x - left.x) * 1e3) + 40, ' ', std::ceil((top.y - bottom.y) * 1e3) + 40,
            "\">\n<polygon fill=\"#8fc97f\" points=\"", points(outline), "\"/>\n");
        for (const Polygon& vein : growth.veins()) svg += "<polyline points=\"" + points(vein) + "\"/>\n";
        return {{"leaf.svg", svg + "</svg>\n"}};
    }

    std::string picture(Reals genes) const {
        const auto points = [](const Polygon& polygon) {
            std::vector<picture::Point> list;
            for (const Point point : polygon) list.push_back({point.x, point.y});
            return list;
        };
        const Growth growth(genes);
        picture::View view("The evolved leaf in green, over its target in grey");
        view.area(points(given_), {picture::Style::faint});
        view.area(points(growth.outline()), {2});
        for (const Polygon& vein : growth.veins()) view.line(points(vein), {2});
        return picture::of(view);
    }

private:
    void read(const Spreadsheet& sheet) {
        if (sheet.size() < 3 || sheet.size() > 10'000)
            throw BadInput(text("an outline needs 3 to 10,000 points, but this has ", sheet.size(), "."), file_.path);
        for (Index row = 0; row < sheet.size(); ++row) {
            const auto number = [&](Index column) {
                const std::optional<double> value = sheet.number(row, column, "a number");
                if (!value || std::abs(*value) > 1e100)
                    sheet.refuse_cell(row, column, value ? "at most 1e100" : "a number");
                return *value;
            };
            given_.push_back({number(0), number(1)});
        }
    }

    /// In the target's coordinates.
    Polygon in_place(Polygon polygon) const {
        for (Point& point : polygon) point = {origin_.x + point.x * height_, origin_.y + point.y * height_};
        return polygon;
    }

    File file_;
    Index pairs_ = 16;
    Spreadsheet::Options sheet_;
    Polygon given_;  ///< Once it is defined, with a height of 1 and its stalk at the origin.
    Point origin_{};
    double height_ = 0;
    double width_ = 0;  ///< In heights.
    Target target_;
};

}  // namespace
}  // namespace plasmid::leaf

PLASMID_EXPORT(plasmid::leaf::Leaf)
