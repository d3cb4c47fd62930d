#include <sstream>

#include "support/learning.hpp"

using namespace test;

TEST_CASE("a run's folder has what the model learned", "[observers]") {
    const Folder folder;
    REQUIRE(folder
                .run("problem: {type: trap, length: 4, k: 2}\nalgorithm: {type: fda, population: 50}\nstop: "
                     "{generations: 2, target: none}\nseed: 1",
                     "--out run")
                .status == 0);
    CHECK(Json::parse(folder.read("run/model.json"))["parents"] == Json::parse("[[], [0], [], [2]]"));
    CHECK_THAT(folder.read("run/model.dot"), CONTAINS("2 -> 3;"));
}

TEST_CASE("the schemata observer logs counts and the bound worked out by hand", "[observers]") {
    const Folder folder;
    folder.write("start.txt", "1 1 1 0 0\n1 0 0 0 0\n0 1 1 0 0\n0 0 0 1 1\n");
    const std::string config = R"(problem: {type: onemax, length: 5}
algorithm: {type: sga, population: 4, initial: start.txt, ranking: {scaling: raw}, selection: roulette, crossover_rate: 0.5, mutation: {rate: 0.0625}}
stop: {generations: 1}
observers: [{type: schemata, patterns: [1**0*, '*1', '11111']}])";
    REQUIRE(folder.run(config, "--out run").status == 0);
    // Two members of the mean fitness, times 1 - 0.5 * 3 / 4 - 2 / 16; and two of 1.25 times the mean, times 15 / 16.
    CHECK(
        folder.read("run/schemata.csv") ==
        "generation,schema,population,count,mean,next_bound\n1,1**0*,4,2,2,1\n1,*1,4,2,2.5,2.34375\n1,11111,4,0,,0\n");
    CHECK_THAT(refusal("problem: probe\nobservers: [{type: schemata, patterns: ['1*2']}]"), CONTAINS("position 3"));
}

TEST_CASE("a simple GA keeps to the schema theorem's bound on average", "[observers]") {
    const Folder folder;
    REQUIRE(
        folder.shell("plasmid run --seed 1 --out run " + source("configs/examples/schemata.yaml").string()).status ==
        0);
    std::istringstream lines(folder.read("run/schemata.csv"));
    std::map<std::string, double> bounds;
    std::map<std::string, double> surplus;
    std::string line;
    for (std::getline(lines, line); std::getline(lines, line);) {
        std::ranges::replace(line, ',', ' ');
        std::string schema;
        std::array<double, 5> numbers{};
        std::istringstream(line) >> numbers[0] >> schema >> numbers[1] >> numbers[2] >> numbers[3] >> numbers[4];
        if (bounds.contains(schema)) surplus[schema] += numbers[2] - bounds[schema];
        bounds[schema] = numbers[4];
    }
    CHECK(surplus.size() == 2);
    for (const auto& [schema, sum] : surplus) CHECK(sum > 0);
}
