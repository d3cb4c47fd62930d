#include <nlohmann/json.hpp>
#include <sstream>

#include "run/result.hpp"
#include "support/bench.hpp"

using namespace test;

namespace {

/// The details of a program as it is printed, with counts of any size.
nlohmann::json walk(const std::string& program, const std::string& more = "") {
    std::istringstream words(program);
    std::string genes;
    Index commands = 0;
    char joint = 0;
    char sign = 0;
    for (int count = 0; words >> joint >> sign >> count; words.ignore()) {
        for (; count > 0; count -= 16, ++commands)
            genes += text(2 * (joint - '0') + (sign == '-' ? 1 : 0), ' ', std::min(count, 16), ' ');
    }
    Bench bench(text("{type: walker, commands: ", commands, more, '}'));
    return nlohmann::json::parse(bench.gate().problem().details(bench.rows({genes})[0]));
}

}  // namespace

TEST_CASE("a move that breaks a rule is not made", "[walker]") {
    // The weight is 1.2 of 3 kg, so 7 cm bring the centre of mass 28 mm aside: 18 mm inside the foot, and 6 cm only 14.
    CHECK(walk("6+ 6")["stages"] == 0);
    CHECK(walk("6+ 7")["stages"] == 1);
    CHECK(walk("6- 7")["stages"] == 1);
    // No leg moves under load, and straightening the free knee would push its foot into the floor.
    CHECK(walk("4- 5, 6+ 7")["program"] == "6+ 7");
    CHECK(walk("6+ 7, 4+ 5, 4- 3, 3+ 5")["program"] == "6+ 7, 4- 3, 3+ 5");
    // With a foot in the air, the weight must stay over the other.
    CHECK(walk("6+ 7, 4- 3, 6- 9, 3+ 5")["program"] == "6+ 7, 4- 3, 3+ 5");
    CHECK(walk("6+ 7, 4- 3, 3+ 5", ", hip: {max: 42}")["program"] == "6+ 7, 4- 3, 3+ 2");
}

TEST_CASE("search finds a whole cycle for robots of several builds, and its printed program repeats it", "[walker]") {
    for (const char* legs : {"", ", thigh: 0.15, shank: 0.15", ", thigh: 0.3, shank: 0.27"}) {
        const Folder folder;
        REQUIRE(folder
                    .run(text("problem: {type: walker", legs, "}\nstop: {evaluations: 3e5, target: 6}\nseed: 1"),
                         "--out run")
                    .status == 0);
        const nlohmann::json details = nlohmann::json::parse(folder.read("run/result.json"))["best"]["details"];
        CHECK(details["stages"] == 6);
        CHECK(details["distance"] >= 0.04);
        CHECK(walk(details["program"], legs) == details);
        const std::string start =
            text(details["start"][0].dump(), ',', details["start"][1].dump(), ',', details["start"][2].dump(), ',');
        const std::string rows = folder.read("run/joints.csv");
        CHECK_THAT(rows.substr(rows.rfind('\n', rows.size() - 2)), CONTAINS(text(',', start, start, "0,both,")));
    }
}

TEST_CASE("the classic algorithms make headway on the walker", "[walker]") {
    for (const char* algorithm : {"sga", "umda", "pbil", "ecga"})
        CHECK(best_value(*search(text("problem: walker\nstop: {evaluations: 5000, target: 1}\nseed: 1\nalgorithm: ",
                                      algorithm))) >= 1);
}

TEST_CASE("a robot that could never walk is refused", "[walker]") {
    CHECK_THAT(refusal("problem: {type: walker, weight_mass: 0.1}"),
               CONTAINS("cannot bring the centre of mass over one foot"));
    CHECK_THAT(refusal("problem: {type: walker, knee: {min: -30}}"), CONTAINS("the knee starts at -80 degrees"));
    CHECK_THAT(refusal("problem: {type: walker, foot_width: 0.2}"), CONTAINS("the feet would overlap"));
}
