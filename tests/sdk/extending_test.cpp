#include "support/bench.hpp"

using namespace test;

TEST_CASE("a plugin can define a new kind and take it as a parameter", "[sdk]") {
    const std::string problem = "problem: {type: onemax, length: 12}\n";
    CHECK(best_value(*search(problem + "algorithm: guessing")) == 6);
    CHECK(best_value(*search(problem + "algorithm: {type: guessing, guesser: {n: 4}}")) == 3);
    CHECK_THAT(refusal(problem + "algorithm: {type: guessing, guesser: every-nt}"),
               CONTAINS(R"(no guesser "every-nt". Did you mean "every-nth"?)"));
}

TEST_CASE("an algorithm sees a problem's own extension, unless the run is a black box", "[sdk]") {
    CHECK(best_value(*search("problem: hinting\nalgorithm: guessing")) == 12);
    CHECK(best_value(*search("problem: hinting\nalgorithm: guessing\nblack_box: true")) == 6);
}

TEST_CASE("scores in a child context are neither counted nor reported", "[sdk]") {
    const auto run = search(
        "problem: {type: trap, length: 20}\nalgorithm: {type: rehearsing, steps: 30}\nseed: 1\nstop: {evaluations: 5, "
        "target: none}");
    CHECK(run->gate().evaluations() == 1);
    CHECK(run->gate().best()[0].bits().count() >= 17);
}

TEST_CASE("the run's stop reaches a child context", "[sdk]") {
    CHECK(search("problem: probe\nalgorithm: {type: rehearsing, steps: 1e18}\nstop: {seconds: 0.05}")->stopped() ==
          StopReason::seconds);
}

TEST_CASE("lists, records and their defaults reach a component", "[sdk]") {
    const auto summary = [](const std::string& parameters) {
        return Bench("{type: echo, " + parameters + "}").gate().problem().summary();
    };
    CHECK(summary("") == "off");
    CHECK(summary("flag: yes, bins: [{size: 2.5}, {name: b, size: 1}], groups: [[1, 2], []]") ==
          "on it's=2.5 b=1 [2] [0]");
    CHECK(summary("bins: {size: 3}") == "off it's=3");
    CHECK_THAT(refusal("problem: {type: echo, bins: [{name: a}]}"), CONTAINS(R"(bins, item 1 needs "size")"));
    CHECK_THAT(refusal("problem: {type: echo, groups: [[1, 6]]}"),
               CONTAINS("item 1, item 2 must be a whole number from -5 to 5"));
}
