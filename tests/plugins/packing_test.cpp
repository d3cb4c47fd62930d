#include "support/packing.hpp"

#include <rapidcheck.h>

#include <set>

using namespace test;

namespace {

const std::string sizes = "name,length,width,height,quantity\n";
const std::string all_columns = "name,length,width,height,quantity,weight,rotation,max_load\n";

std::size_t bins_of(const Json& result) { return result["best"]["details"]["bins"].size(); }

/// A second judge, which works cell by cell on whole sizes and knows only the output.
class Voxels {
public:
    using Cell = std::array<int, 3>;

    struct Rule {
        Cell size;
        int quantity, weight;
        std::string rotation;
        int max_load;  ///< Negative for none.
    };

    std::map<std::string, Rule> rules;
    double support = 0;

    void check_bin(const Json& bin, int max_weight) {
        std::map<Cell, std::size_t> owners;
        std::vector<std::set<std::size_t>> bearers;
        std::vector<int> loads(bin["items"].size());
        int weight = 0;
        for (const Json& item : bin["items"]) {
            Rule& rule = rules.at(item["name"]);
            const Cell at = item["position"];
            const Cell size = item["size"];
            RC_ASSERT(std::ranges::is_permutation(size, rule.size));
            RC_ASSERT(rule.rotation == "any" || size[2] == rule.size[2]);
            RC_ASSERT(rule.rotation != "none" || size == rule.size);
            --rule.quantity;
            weight += rule.weight;
            std::set<std::size_t> below;
            int resting = 0;
            for (int cell = 0; cell < size[0] * size[1] * size[2]; ++cell) {
                const Cell own{at[0] + cell % size[0], at[1] + cell / size[0] % size[1],
                               at[2] + cell / size[0] / size[1]};
                for (std::size_t axis = 0; axis < 3; ++axis)
                    RC_ASSERT(own[axis] >= 0 && own[axis] < bin["size"][axis].get<int>());
                RC_ASSERT(owners.emplace(own, bearers.size()).second);
                // What is above it must come later.
                RC_ASSERT(!owners.contains({own[0], own[1], at[2] + size[2]}));
                const auto under = owners.find({own[0], own[1], own[2] - 1});
                if (own[2] != at[2] || under == owners.end()) continue;
                ++resting;
                below.insert(under->second);
                below.insert(bearers[under->second].begin(), bearers[under->second].end());
            }
            RC_ASSERT(at[2] == 0 || resting >= support * size[0] * size[1]);
            for (const std::size_t bearer : below) {
                const int limit = rules.at(bin["items"][bearer]["name"]).max_load;
                loads[bearer] += rule.weight;
                RC_ASSERT(limit < 0 || loads[bearer] <= limit);
            }
            bearers.push_back(below);
        }
        RC_ASSERT(weight <= max_weight);
    }
};

void check_random_order(std::uint64_t seed, const std::string& algorithm) {
    Random random(seed);
    const auto between = [&](int low, int high) {
        return low + static_cast<int>(random.below(static_cast<Index>(high - low + 1)));
    };
    Voxels judge;
    judge.support = std::array{0.0, 0.5, 0.75, 1.0}[random.below(4)];
    const bool fragile = random.chance(0.5);
    std::string csv = all_columns;
    for (int item = between(1, 8); item > 0; --item) {
        const Voxels::Rule rule{{between(1, 6), between(1, 6), between(1, 6)},
                                between(1, 9),
                                between(0, 9),
                                std::array{"any", "upright", "none"}[random.below(3)],
                                fragile ? between(-10, 25) : -1};
        judge.rules[text(item)] = rule;
        csv += text(item, ',', rule.size[0], ',', rule.size[1], ',', rule.size[2], ',', rule.quantity, ',', rule.weight,
                    ',', rule.rotation, ',', rule.max_load < 0 ? "" : text(rule.max_load), '\n');
    }
    std::map<std::string, std::pair<int, int>> limits;
    Names types;
    for (int type = between(1, 3); type > 0; --type) {
        const auto [weight, count] = limits[text(type)] = {between(5, 150), random.chance(0.3) ? between(1, 2) : 100};
        types.push_back(text("{name: ", type, ", length: ", between(4, 12), ", width: ", between(4, 9),
                             ", height: ", between(4, 9), ", max_weight: ", weight, ", count: ", count,
                             ", cost: ", between(0, 9), '}'));
    }
    const Json best = pack(csv, text("support: ", judge.support, ", bins: [", joined(types), ']'),
                           "stop: {evaluations: 5, target: none}\nalgorithm: " + algorithm)["best"];
    RC_ASSERT(best["feasible"] == true);
    const Json& details = best["details"];
    for (const Json& used : details["bins"]) {
        auto& [weight, count] = limits.at(used["name"]);
        judge.check_bin(used, weight);
        RC_ASSERT(--count >= 0);
    }
    bool short_of_room = false;
    for (const Json& left : details["unpacked"]) {
        judge.rules.at(left["name"]).quantity -= left["quantity"].get<int>();
        short_of_room = short_of_room || left["reason"] == "no room is left in the bins";
    }
    for (const auto& [name, rule] : judge.rules) RC_ASSERT(rule.quantity == 0);
    if (!short_of_room) RC_ASSERT(details["lower_bound"].get<double>() <= details["cost"].get<double>());
}

}  // namespace

TEST_CASE("no random order gives a plan that breaks a rule or beats its bound", "[packing]") {
    CHECK(rc::check([](std::uint64_t seed) { check_random_order(seed, "auto"); }));
    CHECK(rc::check([](std::uint64_t seed) { check_random_order(seed, "sga"); }));
}

TEST_CASE("obvious packings are found under every order of the axes and of the rows", "[packing]") {
    for (const char* support : {", support: 0", ", support: 1"}) {
        CHECK(bins_of(pack(sizes + "cube,10,10,10,27\n", bin(30, 30, 30) + support)) == 1);
        std::array<double, 3> sides{30, 40, 100};
        Names rows{"brick,10,20,30,12\n", "slab,30,40,10,3\n", "cube,10,10,10,11\n", "crumb,1,2,3,1\n"};
        do {
            std::ranges::next_permutation(rows);
            CHECK(bins_of(pack(sizes + joined(rows, ""), bin(sides[0], sides[1], sides[2]) + support)) == 1);
        } while (std::ranges::next_permutation(sides).found);
    }
}

TEST_CASE("four boxes of 30 by 20 make a pinwheel on a floor of 50 by 50", "[packing]") {
    for (const char* support : {", support: 0", ""}) {
        const Json result =
            pack("name,length,width,height,quantity,rotation\nbox,30,20,10,4,upright\n", bin(50, 50, 10) + support);
        CHECK(bins_of(result) == 1);
        CHECK(result["stopped"] == "target");
        CHECK(result["best"]["value"] == 0.96);
    }
}

TEST_CASE("decimal sizes and weights that fit exactly do fit", "[packing]") {
    const Json result =
        pack(all_columns + "a,0.1,1,1,1,0.1,none,\nb,0.2,1,1,1,0.2,none,\n", bin(0.3, 1, 1, "max_weight: 0.3"));
    const Json& only = result["best"]["details"]["bins"].at(0);
    CHECK(bins_of(result) == 1);
    CHECK(only["fill"] == 1);
    CHECK(only["weight"] == 0.3);
    CHECK(only["items"][1]["position"][0] == only["items"][0]["size"][0]);
    CHECK(bins_of(pack(sizes + "a,0.100001,1,1,3\n", bin(0.3, 1, 1))) == 2);
    CHECK(bins_of(pack(sizes + "noisy,30.479999999999997,1,1,3\n", bin(91.44, 1, 1))) == 1);
}

TEST_CASE("each limit is kept, and a full bin opens the next", "[packing]") {
    const auto bins = [](const std::string& rows, const std::string& more = "") {
        return bins_of(pack(all_columns + rows, bin(10, 10, 30, more)));
    };
    CHECK(bins("a,10,10,10,3,5,any,\n") == 1);
    CHECK(bins("a,10,10,10,4,5,any,\n") == 2);
    CHECK(bins("a,10,10,10,3,5,any,\n", "max_weight: 14.9") == 2);
    CHECK(bins("a,10,10,10,3,5,any,10\n") == 1);
    CHECK(bins("a,10,10,10,3,5,any,9.9\n") == 2);
    CHECK(bins("a,10,10,10,3,5,any,0\n") == 3);
    CHECK(bins("glass,10,10,20,1,1,any,0\nsteel,10,10,10,1,90,any,\n") == 1);
    CHECK(bins("a,10,6,10,5,1,any,\n") == 1);
    CHECK(bins("a,10,6,10,5,1,upright,\n") == 2);
    // The wide one must not rest on the slim one, and cannot bear it.
    CHECK(bins("slim,2,2,20,1,1,upright,\nwide,10,10,10,1,1,any,0\n") == 2);
}

TEST_CASE("a box that fits nowhere is listed first, with the reason, and the rest are packed", "[packing]") {
    const Folder folder;
    folder.write(
        "order.csv",
        all_columns + "small,1,1,1,2,1,any,\npole,1,1,11,3,1,any,\nanvil,1,1,1,1,99,any,\nlamp,1,1,8,1,1,upright,\n");
    const Printed output = folder.run(
        "problem: {type: binpack3d, items: order.csv, " + bin(10, 10, 5, "max_weight: 50") + "}", "--out run");
    CHECK(output.out.starts_with("problem      binpack3d: NOT PACKED: 3 of \"pole\", too large for every bin\n"));
    CHECK_THAT(output.out, CONTAINS("7 boxes of 4 items; volume 44,") && CONTAINS("weight 105"));
    const Json details = Json::parse(folder.read("run/result.json"))["best"]["details"];
    CHECK(details["bins"][0]["items"].size() == 2);
    CHECK(details["unpacked"] == Json::parse(R"([{"name": "pole", "quantity": 3, "reason": "too large for every bin"},
        {"name": "anvil", "quantity": 1, "reason": "too heavy for every bin that is large enough"},
        {"name": "lamp", "quantity": 1, "reason": "too large for every bin in the rotations that it allows"}])"));
    CHECK(pack(sizes + "huge,9,9,9,1\n", bin(1, 1, 1))["best"]["details"]["unpacked"].size() == 1);
}

TEST_CASE("several types of bin give the least cost, and too few bins the most volume", "[packing]") {
    const std::string types =
        "bins: [{length: 5, width: 1, height: 1, cost: 10}, {length: 3, width: 1, height: 1, cost: 7}]";
    for (const auto& [boxes, cost] : {std::pair(3, 7), {5, 10}, {6, 14}, {8, 17}, {9, 20}, {11, 24}, {16, 34}}) {
        const Json result = pack(text(sizes, "cube,1,1,1,", boxes, '\n'), types);
        CHECK(result["best"]["value"] == cost);
        CHECK(result["stopped"] == "target");
    }
    CHECK(pack(sizes + "cube,1,1,1,7\n",
               "bins: [{length: 5, width: 1, height: 1}, {length: 4, width: 1, height: 1}]")["best"]["value"] == 8);
    const Json best = pack(sizes + "long,7,1,1,1\nshort,5,1,1,2\n", bin(10, 1, 1, "count: 1"))["best"];
    CHECK(best["details"]["packed_volume"] == 10);
    CHECK(best["details"]["unpacked"][0]["name"] == "long");
    CHECK(best["value"].get<double>() == Approx(1.7));
}

TEST_CASE("a scarce type of bin is kept for the boxes that only it takes", "[packing]") {
    const Json result = pack(sizes + "long,190,40,40,80\nsmall,50,50,50,400\n",
                             "bins: [{length: 200, width: 100, height: 100, cost: 1, count: 20}, {length: 50, width: "
                             "50, height: 50, cost: 5}]",
                             "stop: {evaluations: 1}");
    CHECK(result["best"]["details"]["unpacked"].empty());
}

TEST_CASE("the checker refuses each broken rule", "[packing]") {
    const Folder folder;
    Bench bench(
        "{type: binpack3d, items: " + folder.write("o.csv", all_columns + "a,4,4,4,1,5,none,6\nb,4,4,2,2,4,none,\n") +
        ", " + bin(10, 10, 10, "max_weight: 12") + "}");
    const auto faults = [&](const char* second, const char* third) {
        return bench.score(text("1 0 0 0 0 ", second, ' ', third)).violation;
    };
    CHECK(faults("1 0 1 0 4", "2 0 0 0 0") == 0);
    CHECK(faults("1 0 3 0 0", "2 0 0 0 0") == 1);  // Overlap.
    CHECK(faults("1 0 7 0 0", "2 0 0 0 0") == 1);  // Sticking out.
    CHECK(faults("1 0 2 0 4", "2 0 0 0 0") == 1);  // Half supported.
    CHECK(faults("1 0 0 0 5", "2 0 0 0 0") == 1);  // Floating.
    CHECK(faults("1 0 5 0 0", "1 0 5 5 0") == 1);  // The bin's weight.
    CHECK(faults("1 0 0 0 4", "1 0 0 0 6") == 2);  // That, and the load.
    const Population row = bench.rows({"1 0 0 0 0 1 0 0 0 0 1 0 0 0 0"});
    CHECK(Json::parse(bench.gate().problem().details(row[0]))["bins"].empty());
}

TEST_CASE("the plan loads from the wall, and its spreadsheet keeps names as text", "[packing]") {
    const Folder folder;
    folder.write("order.csv", "name,length,width,height,quantity,weight\n\"=A1,\"\"x\"\"\",1.5,1.5,1.5,4,2\n");
    REQUIRE(
        folder.run("problem: {type: binpack3d, items: order.csv, " + bin(3, 1.5, 3, "name: '@van'") + "}", "--out run")
            .status == 0);
    std::string expected =
        "\xEF\xBB\xBF"
        "bin,bin_name,step,name,x,y,z,length,width,height,weight,not_packed\n";
    int step = 0;
    for (const char* place : {"0,0,0", "0,0,1.5", "1.5,0,0", "1.5,0,1.5"})
        expected += text("1,\"'@van\",", ++step, ",\"'=A1,\"\"x\"\"\",", place, ",1.5,1.5,1.5,2,\n");
    CHECK(folder.read("run/packing.csv") == expected);
    CHECK(Json::parse(folder.read("run/result.json"))["best"]["details"]["bins"][0]["centre_of_mass"] ==
          Json::parse("[1.5, 0.75, 1.5]"));
}

TEST_CASE("the encoding follows the algorithm, in a run and in evaluate alike", "[packing]") {
    const auto genes = [](const std::string& more, const std::string& rest) {
        return pack(sizes + "a,1,1,1,3\n", bin(2, 2, 2) + more, rest)["best"]["genome"].size();
    };
    CHECK(genes("", "") == 15);
    CHECK(genes("", "algorithm: ruin-and-recreate") == 15);
    CHECK(genes("", "algorithm: umda") == 15);
    for (const char* rest :
         {"algorithm: sga", "algorithm: ehbsa", "algorithm: nhbsa", "algorithm: coin", "black_box: true"})
        CHECK(genes("", rest) == 3);
    CHECK(genes(", encoding: order", "") == 3);
    const Folder folder;
    folder.write("order.csv", sizes + "a,1,1,1,3\n");
    folder.write("c.yaml", "problem: {type: binpack3d, items: order.csv, " + bin(2, 2, 2) + "}\nalgorithm: sga");
    CHECK_THAT(folder.shell("echo 2 0 1 | plasmid evaluate c.yaml").out, CONTAINS(R"({"value":0.375,)"));
}

TEST_CASE("benchmark files keep their axes and flags, also where a flag is missing", "[packing]") {
    const Folder folder;
    const auto solve = [&](const std::string& content, const std::string& more) {
        return Json::parse(result_json(*search("problem: {type: binpack3d, file: " + folder.write("f.txt", content) +
                                               more + "}\nstop: {evaluations: 5}")))["best"]["details"];
    };
    const std::string thpack =
        "2\r\n 1\r\n 4 4 9\r\n 1\r\n 1 4 1 9 4 1 2\r\n 2 77\r\n 4 4 9\r\n 1\r\n 1 4 1 9 0 4 1 2\r\n";
    CHECK(solve(thpack, ", format: thpack")["bins"].size() == 2);
    CHECK(solve(thpack, ", format: thpack, bins: [{count: 1}]")["unpacked"][0]["quantity"] == 1);
    CHECK(solve(thpack, ", format: thpack, instance: 2")["bins"].empty());
    for (const char* header : {"4 6 2\n3\n", "3 4 6 2\n"}) {
        const Json details = solve(text(header, "4 3 2\n4 3 2\n6 4 2\n"), ", format: mpv");
        CHECK(details["bins"][0]["size"] == Json::parse("[4, 6, 2]"));
        CHECK(details["bins"][0]["fill"] == 1);
        CHECK(details["unpacked"][0]["name"] == "3");
    }
}
