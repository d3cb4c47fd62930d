#pragma once

#include <array>
#include <limits>
#include <plasmid/formats.hpp>
#include <span>
#include <vector>

/// Builds the JSON that a problem's `picture` returns. docs/pictures.md has the format.
namespace plasmid::picture {

/// x, y and z. A flat view leaves out z, and has y upward; in any other, z is upward.
using Point = std::array<double, 3>;

/// How a shape looks, and when.
struct Style {
    static constexpr int ink = -1;
    static constexpr int faint = -2;

    int color = ink;                                  ///< From 0, a colour of the page's palette.
    std::string label{};                              ///< Plain text, shown when the pointer is on it.
    Index from = 0;                                   ///< The first step that shows it.
    Index until = std::numeric_limits<Index>::max();  ///< The last.
};

class View {
public:
    /// `play` is the steps in a second when they are played; 0 plays them all in a few seconds.
    explicit View(std::string title, bool flat = true, double play = 0)
        : title_(std::move(title)), flat_(flat), play_(play) {}

    void line(std::span<const Point> points, const Style& style = {}) { add("line", points, style); }
    void dots(std::span<const Point> points, const Style& style = {}) { add("dots", points, style); }

    /// A flat, filled polygon, through which other shapes show.
    void area(std::span<const Point> corners, const Style& style = {}) { add("area", corners, style); }

    /// A solid box of any slant, by one corner and the three that are next to it.
    void solid(const std::array<Point, 4>& corners, const Style& style = {}) { add("solid", corners, style); }

    void box(Point at, Point size, const Style& style = {}) { solid(corners(at, size), style); }

    /// The edges of a box.
    void frame(Point at, Point size, const Style& style = {}) { add("frame", corners(at, size), style); }

    /// A graph for the page to lay out, with a colour for each vertex. It takes a view of its own.
    void graph(std::span<const Index> colors, std::span<const std::array<Index, 2>> edges) {
        shapes_.push_back(text(R"({"type":"graph","colors":)", json_list(colors), R"(,"edges":)",
                               json_list(edges.size(), [&](Index edge) { return json_list(edges[edge]); }), '}'));
    }

    std::string json() const {
        return text(R"({"title":)", json_text(title_), R"(,"flat":)", flat_ ? "true" : "false", R"(,"play":)", play_,
                    R"(,"shapes":)", json_list(shapes_), '}');
    }

private:
    static std::array<Point, 4> corners(Point at, Point size) {
        std::array<Point, 4> points{at, at, at, at};
        for (std::size_t axis = 0; axis < 3; ++axis) points[axis + 1][axis] += size[axis];
        return points;
    }

    void add(const char* type, std::span<const Point> points, const Style& style) {
        const auto point = [&](Index i) {
            return json_list(flat_ ? 2 : 3, [&](Index axis) { return static_cast<float>(points[i][axis]); });
        };
        shapes_.push_back(text(R"({"type":")", type, R"(","points":)", json_list(points.size(), point), R"(,"color":)",
                               style.color, style.label.empty() ? "" : R"(,"label":)" + json_text(style.label),
                               style.from == 0 ? "" : text(R"(,"from":)", style.from),
                               style.until == Style{}.until ? "" : text(R"(,"until":)", style.until), '}'));
    }

    std::string title_;
    bool flat_;
    double play_;
    std::vector<std::string> shapes_;
};

inline std::string of(std::span<const View> views) {
    return text(R"({"views":)", json_list(views.size(), [&](Index view) { return views[view].json(); }), '}');
}

inline std::string of(const View& view) { return of({&view, 1}); }

}  // namespace plasmid::picture
