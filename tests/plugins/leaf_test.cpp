#include <nlohmann/json.hpp>
#include <sstream>

#include "support/bench.hpp"

using namespace test;

namespace {

using Outline = std::vector<std::array<double, 2>>;

bool inside(const Outline& outline, double x, double y) {
    bool odd = false;
    for (std::size_t i = 0, j = outline.size() - 1; i < outline.size(); j = i++) {
        const auto [a, b] = std::pair(outline[i], outline[j]);
        if ((a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])) odd = !odd;
    }
    return odd;
}

/// By counting the points of a grid.
double overlap(const Outline& a, const Outline& b) {
    std::array<double, 2> low = a[0];
    std::array<double, 2> high = a[0];
    for (const Outline* outline : {&a, &b}) {
        for (const auto& [x, y] : *outline) {
            low = {std::min(low[0], x), std::min(low[1], y)};
            high = {std::max(high[0], x), std::max(high[1], y)};
        }
    }
    double both = 0;
    double either = 0;
    for (int row = 0; row < 120; ++row) {
        for (int column = 0; column < 120; ++column) {
            const double x = low[0] + (column + 0.5) / 120 * (high[0] - low[0]);
            const double y = low[1] + (row + 0.5) / 120 * (high[1] - low[1]);
            const int count = static_cast<int>(inside(a, x, y)) + static_cast<int>(inside(b, x, y));
            both += count == 2 ? 1 : 0;
            either += count > 0 ? 1 : 0;
        }
    }
    return both / either;
}

}  // namespace

TEST_CASE("a leaf matches its target at any scale, place and direction, by an independent measure", "[leaf]") {
    const auto [name, scale, wanted] =
        GENERATE(std::tuple("beech", 1e-3, 0.95), std::tuple("lime", -40.0, 0.95), std::tuple("oak", 1.0, 0.85));
    std::istringstream rows(read_file(source(text("configs/examples/data/", name, ".csv"))).substr(4));
    Outline target;
    std::string csv = "x,y\n";
    char comma = 0;
    for (double x = 0, y = 0; rows >> x >> comma >> y;) {
        target.push_back({(x + 300) * scale, (y - 700) * std::abs(scale)});
        csv += text(target.back()[0], ',', target.back()[1], '\n');
    }
    const Folder folder;
    folder.write("target.csv", csv);
    REQUIRE(folder
                .run(text("problem: {type: leaf, outline: target.csv}\nseed: 1\nstop: {evaluations: 2e5, target: ",
                          wanted, '}'),
                     "--out run")
                .status == 0);
    const nlohmann::json best = nlohmann::json::parse(folder.read("run/result.json"))["best"];
    CHECK(best["value"] >= wanted);
    CHECK(best["details"]["overlap"] == best["value"]);
    CHECK(overlap(best["details"]["outline"], target) == Approx(best["value"].get<double>()).margin(0.01));
    CHECK_THAT(folder.read("run/leaf.svg"), CONTAINS("<polygon") && CONTAINS("<polyline"));
}

TEST_CASE("an outline that is no outline is refused", "[leaf]") {
    const Folder folder;
    const auto refused = [&](const char* rows) {
        return refusal("problem: {type: leaf, outline: " + folder.write("o.csv", text("x,y\n", rows)) + '}');
    };
    CHECK(refused("0,0\n1,0\n1,1\n0,0\n").empty());
    CHECK_THAT(refused("0,0\n1,1\n1,0\n0,1\n"), CONTAINS("o.csv:2: the outline crosses itself"));
    CHECK_THAT(refused("0,0\n1,1\n3,3\n3,-1\n1,1\n0,2\n"), CONTAINS("crosses itself at one of its points"));
    CHECK_THAT(refused("0,0\n1,1\n"), CONTAINS("3 to 10,000 points"));
    CHECK_THAT(refused("0,0\n1,1\n2,2\n"), CONTAINS("encloses no area"));
    CHECK_THAT(refused("0,0\n1,0\n2,0\n"), CONTAINS("times its height"));
    CHECK_THAT(refused("0,0\n1,\n2,0\n"), CONTAINS("o.csv:3: y must be a number"));
}
