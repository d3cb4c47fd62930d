#include <rapidcheck.h>

#include <nlohmann/json.hpp>
#include <set>

#include "support/bench.hpp"

using namespace test;

TEST_CASE("the front holds exactly the points that nothing has beaten", "[front]") {
    CHECK(rc::check([](std::uint64_t seed) {
        Random random(seed);
        const plasmid_space space{spaces::bits, 1, 2 + random.below(3), 8, nullptr, nullptr, nullptr, nullptr, nullptr};
        const Population rows(SpaceView(&space), 60);
        Front front(rows.space());
        std::set<std::vector<double>> all;
        for (Index row = 0; row < rows.size(); ++row) {
            for (double& value : rows.values(row)) value = random.below(9);
            rows.violation(row) = row > 0 && random.chance(0.8) ? 0 : 1;
            if (rows.violation(row) == 0) all.emplace(rows.values(row).begin(), rows.values(row).end());
            front.offer(rows, row);
        }
        std::multiset<std::vector<double>> expected;
        for (const auto& point : all) {
            if (std::ranges::count_if(all, [&](const auto& other) {
                    return std::ranges::equal(other, point, std::greater_equal{});
                }) == 1)
                expected.insert(point);
        }
        std::multiset<std::vector<double>> found;
        for (Index row = 0; row < front.rows().size(); ++row)
            found.emplace(front.rows().values(row).begin(), front.rows().values(row).end());
        RC_ASSERT(found == expected);
    }));
}

TEST_CASE("a long run on zdt1 keeps a bounded front along all of the true one", "[front]") {
    Bench bench("{type: zdt1, length: 3}");
    const Population row = bench.rows({"0.4 1 1"});
    REQUIRE(bench.gate().problem().score(row) == PLASMID_OK);
    CHECK(row.values(0)[1] == Approx(8));

    const Folder folder;
    REQUIRE(folder.run("problem: {type: zdt1, length: 5}\nstop: {evaluations: 6e4}\nseed: 1", "--out run").status == 0);
    const nlohmann::json front = nlohmann::json::parse(folder.read("run/result.json"))["front"];
    CHECK(front.size() <= Front::most);
    double last = 0;
    double widest_gap = 0;
    double farthest = 0;
    for (const nlohmann::json& point : front) {
        const double x = point["values"][0];
        widest_gap = std::max(widest_gap, x - std::exchange(last, x));
        farthest = std::max(farthest, point["values"][1].get<double>() - (1 - std::sqrt(x)));
    }
    CHECK(last > 0.999);
    CHECK(widest_gap < 0.005);
    CHECK(farthest < 0.01);
    const std::string csv = folder.read("run/front.csv");
    CHECK(csv.starts_with("value1,value2,violation,genome\n"));
    CHECK(std::ranges::count(csv, '\n') == std::ssize(front) + 1);
}

TEST_CASE("the best of a run with several objectives is on its front", "[front]") {
    Bench bench("{type: zdt1, length: 2}");
    bench.context().evaluate(bench.rows({"0 1", "0 0.25", "0.5 0", "0 0.5"}));
    CHECK(genome_text(bench.gate().best()[0]) == "0 0.25");
}

TEST_CASE("the default and a multi-objective hBOA find the whole front of two traps", "[front]") {
    for (const char* algorithm : {"auto", "hboa"}) {
        const auto run =
            search(text("problem: {type: two-traps, length: 40, shuffle: 3}\nstop: {evaluations: 4e5}\nseed: "
                        "1\nblack_box: true\nalgorithm: ",
                        algorithm));
        const PopulationView front = run->gate().front();
        // Each of the 8 blocks gives 5 to one objective and 4 to the other.
        CHECK(front.size() == 9);
        for (Index row = 0; row < front.size(); ++row) CHECK(front.values(row)[0] + front.values(row)[1] == 72);
    }
}
