#include "config/yaml.hpp"
#include "support/bench.hpp"

using namespace test;

namespace {

const char* const onemax = "problem: {type: onemax, length: 10}\n";

std::string filled(const std::string& algorithm) {
    return write_flow_yaml(*prepare(onemax + ("algorithm: " + algorithm))->setup().filled_config().find("algorithm"));
}

std::string repeated(const std::string& part, int times) {
    std::string whole;
    for (int i = 0; i < times; ++i) whole += part;
    return whole;
}

}  // namespace

TEST_CASE("a faulty config exits with 2, and names the place, the cause and the way out", "[config]") {
    const std::string top = onemax;
    const std::vector<std::pair<std::string, std::string>> cases{
        {top + "algorithm:\n  type: sga\n  selection: {type: tournament, sise: 3}",
         R"(c.yaml:4:33: selection "tournament" has no parameter "sise". Did you mean "size"?)"},
        {top + "algoritm: sga", R"(c.yaml:2:1: the config has no parameter "algoritm". Did you mean "algorithm"?)"},
        {top + "algorithm: UMDA", R"(c.yaml:2:12: there is no algorithm "UMDA". Did you mean "umda"?)"},
        {top + "algorithm: roulette", "That name is of the kind selection"},
        {top + "algorithm: {type: pbil, learning-rate: 0.1}",
         R"(algorithm "pbil" has no parameter "learning-rate". Did you mean "learning_rate"?)"},
        {top + "algorithm: {type: pbil, learning_rate: 2}",
         R"(c.yaml:2:40: model "univariate": learning_rate must be a number above 0 and at most 1, but is "2".)"},
        {top + "algorithm: {type: sga, mutation: random-reset}",
         R"(c.yaml:2:34: mutation "random-reset" does not fit this problem, which has a space of type bits. These do: bit-flip.)"},
        {top + "algorithm: {type: race, algorithm: {type: sga, population: 10}}",
         "leave it out, since its owner sets it"},
        {top + "algorithm: {type: sga, mutation: {rate: 0.1, count: 2}}",
         "c.yaml:2:34: mutation \"bit-flip\": give either a rate or a count"},
        {top + "seed: 1\nseed: 2", R"(c.yaml:3:1: the key "seed" is repeated; it first stands at c.yaml:2:1)"},
        {top + "seed: -1", "seed must be a whole number of at least 0"},
        {top + "seed:", "c.yaml:2:1: the config: seed must be a whole number of at least 0, but is empty"},
        {top + "stop: {evaluations: 1.5}", "evaluations must be a whole number of at least 1"},
        {top + "stop: {seconds: .nan}", "seconds must be a number above 0"},
        {top + "stop: 100", R"(stop must be a mapping, but is "100")"},
        {top + "black_box: maybe", "black_box must be true or false"},
        {top + "---\nseed: 1", "c.yaml:3:1: a second YAML document"},
        {top + "stop: {seconds: 1", "this is not valid YAML"},
        {"problem: {type: trap, length: 12}",
         R"(c.yaml:1:10: problem "trap": length must be a multiple of k, which is 5, but is 12. Try 15.)"},
        {"problem: {type: trap, length:10}", "Put a space after the colon"},
        {"problem: trap", R"(c.yaml:1:10: problem "trap" needs "length")"},
        {"problem: {length: 10}", R"(needs a "type")"},
        {"problem: {type: onemax, length: [1]}", "but is a list"},
        {"problem: {type: onemax, length: 1e12}", "from 1 to 100000000"},
        {"problem: {type: maxsat, file: c.yml}", R"(which does not exist. Did you mean "c.yaml"?)"},
        {"problem: {type: maxsat, file: .}", "is a folder"},
        {"problem: {type: onemax, length: 1e6}\nalgorithm: {type: umda, population: 1e8}",
         "GB of memory, but this machine has"},
        {"", R"(needs a "problem")"},
        {"- 1", "a config must be a mapping"},
        {",", "c.yaml"},
    };
    const Folder folder;
    for (const auto& [config, message] : cases) {
        INFO(config);
        const Printed output = folder.run(config, "");
        CHECK(output.status == 2);
        CHECK(output.out.empty());
        CHECK_THAT(output.err, CONTAINS(message));
    }
    CHECK_FALSE(fs::exists(folder.path() / "runs"));
}

TEST_CASE("a misfit within a preset is told in the user's terms", "[config]") {
    CHECK_THAT(refusal("problem: {type: ramp, space: permutation}\nalgorithm: cga"),
               CONTAINS(R"(algorithm "cga" does not fit)") && CONTAINS("hill-climber"));
    CHECK_THAT(refusal("problem: two-goals\nalgorithm: tabu"),
               CONTAINS("which has several objectives") && CONTAINS("random-search"));
}

TEST_CASE("YAML beyond the limits is refused", "[config]") {
    std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 20; ++level)
        bomb += text('a', level, ": &a", level, " [", repeated(text("*a", level - 1, ", "), 10), "]\n");
    const Folder folder;
    CHECK_THAT(folder.run(bomb).err, CONTAINS("aliases add more than the limit"));
    CHECK_THAT(folder.run("a: &a [*a]").err, CONTAINS("must not stand inside what it refers to"));
    CHECK_THAT(folder.run("a: " + repeated("[", 50'000)).err, CONTAINS("deeper than the limit of 64"));
    CHECK_THAT(folder.run(repeated("# padding\n", 300'000)).err, CONTAINS("larger than the limit of 2 MiB"));
    CHECK_THAT(folder.shell("plasmid run /dev/zero").err, CONTAINS("larger than the limit"));
}

TEST_CASE("a config gives the same run however it is saved", "[config]") {
    const Folder folder;
    const auto outcome = [&](const std::string& config) {
        const std::string json = folder.run(config).out;
        return json.substr(std::min(json.size(), json.find("\"generations")));
    };
    const std::string plain =
        "problem:\n  type: onemax\n  length: 100\nseed: 10\nalgorithm: sga\nstop:\n  evaluations: 1000\n";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : plain) utf16 += {letter, '\0'};
    const std::string expected = outcome(plain);
    CHECK_THAT(expected, CONTAINS(R"("evaluations":1000,)"));
    CHECK(outcome(utf16) == expected);
    CHECK(outcome("\xEF\xBB\xBF---\r\nproblem: {type: onemax, length: 1e2}\r\nseed: 010\r\nalgorithm: sga\r\nstop: "
                  "{evaluations: 1_000}\r\n...\r\n") == expected);
    CHECK(
        outcome(
            R"({"problem": {"type": "onemax", "length": 100.0}, "seed": 10, "algorithm": "sga", "stop": {"evaluations": 1e3}})") ==
        expected);
    CHECK(outcome("problem: {<<: {type: onemax, length: 5}, length: 100}\nseed: 10\nalgorithm: sga\nstop: "
                  "{evaluations: 1000}") == expected);
}

TEST_CASE("a preset takes its own parameters, and other keys override its body", "[config]") {
    CHECK_THAT(filled("{type: pbil, population: 9, learning_rate: 0.05, winners: 2}"),
               CONTAINS("learning_rate: 0.05") && CONTAINS("count: 2") && CONTAINS("population: 9"));
    CHECK_THAT(filled("{type: cga, population: 50}"),
               CONTAINS("{type: compact, population: 50}") && CONTAINS("population: 2,"));
    CHECK_THAT(filled("{type: pbil, model: {margin: 0.1}}"),
               CONTAINS("learning_rate: 0.1,") && CONTAINS("margin: 0.1"));
    CHECK_THAT(filled("{type: pbil, model: {type: univariate, margin: 0.1}}"), CONTAINS("learning_rate: 0.1,"));
    CHECK_THAT(filled("{type: pbil, selection: roulette}"), CONTAINS("selection: {type: roulette}"));
    CHECK_THAT(filled("{type: sga, crossover: none, mutation: {count: 1}}"),
               CONTAINS("crossover: none") && CONTAINS("{type: bit-flip, count: 1}"));
}

TEST_CASE("an algorithm without its population is wrapped in a race", "[config]") {
    for (const char* algorithm : {"umda", "cga", "{type: generational}"})
        CHECK(filled(algorithm).starts_with("{type: race, algorithm: {type: generational"));
    CHECK(filled("{type: umda, population: 10}").starts_with("{type: generational"));
}

TEST_CASE("an assignment changes one value, whatever form the config has", "[config]") {
    const auto after = [](const std::string& yaml, const std::string& assignment) {
        Node node = parse_yaml(yaml, "test");
        apply_assignment(node, assignment);
        return write_flow_yaml(node);
    };
    CHECK(after("a: umda", "a.population=5") == "{a: {type: umda, population: 5}}");
    CHECK(after("a: {type: umda, population: 5}", "a=sga") == "{a: sga}");
    CHECK(after("{}", "stop.seconds=1") == "{stop: {seconds: 1}}");
    CHECK(after("a: [x, y]", "a.1={b: c=d}") == "{a: [x, {b: c=d}]}");
    CHECK_THROWS_WITH(after("a: [x]", "a.1=z"), CONTAINS("the list has 1 items"));
}

TEST_CASE("with no stop rule but a target, a run has ten seconds", "[config]") {
    const auto seconds = [](const std::string& stop) {
        return prepare(onemax + stop)->setup().settings().stop.seconds;
    };
    CHECK(seconds("") == 10);
    CHECK(seconds("stop: {target: 5}") == 10);
    CHECK(seconds("stop: {evaluations: 5}") == std::nullopt);
    CHECK(seconds("stop: {seconds: none}") == std::nullopt);
}
