#include <fstream>
#include <set>
#include <sstream>

#include "support/bench.hpp"

using namespace test;

namespace {

std::string problem_on(const std::string& type, const fs::path& file) {
    return "{type: " + type + ", file: " + file.string() + "}";
}

/// From best-known.tsv.
double best_known(const std::string& file) {
    const std::string table = read_file(public_data("best-known.tsv"));
    return std::stod(table.substr(table.find('\t', table.find('\t', table.find(file + '\t')) + 1)));
}

}  // namespace

TEST_CASE("every public instance loads as it is, and no search beats its best known value", "[data]") {
    if (public_data("").empty()) return;
    for (const std::string type :
         {"additive", "maxsat", "maxcut", "qubo", "knapsack", "graph-coloring", "tsp", "flowshop"}) {
        for (const auto& file : fs::recursive_directory_iterator(public_data(type))) {
            if (file.is_directory() || file.path().extension() == ".tour") continue;
            CAPTURE(file.path());
            const auto run = search("problem: " + problem_on(type, file.path()) +
                                    "\nalgorithm: annealing\nseed: 1\nstop: {evaluations: 100}");
            const double known =
                best_known(fs::relative(file.path(), public_data("")).string()) * run->gate().problem().direction();
            CHECK_FALSE(better(run->gate().best_score(), {known, 0}));
        }
    }
}

TEST_CASE("the published solution of each knapsack scores its optimum", "[data]") {
    if (public_data("").empty()) return;
    for (const auto& file : fs::directory_iterator(public_data("knapsack"))) {
        std::string content = read_file(file.path());
        content.erase(content.find_last_of("01") + 1);
        const Score score = Bench(problem_on("knapsack", file.path())).score(content.substr(content.rfind('\n') + 1));
        CHECK(score.value == best_known("knapsack/" + file.path().filename().string()));
        CHECK(score.violation == 0);
    }
}

TEST_CASE("each published tour scores its optimum", "[data]") {
    if (public_data("").empty()) return;
    int tours = 0;
    for (const auto& file : fs::directory_iterator(public_data("tsp"))) {
        if (file.path().extension() != ".tour") continue;
        const std::string content = read_file(file.path());
        std::istringstream cities(content.substr(content.find("TOUR_SECTION") + 12));
        std::string genome;
        for (int city = 0; cities >> city && city > 0;) genome += text(city - 1, ' ');
        const std::string instance = "tsp/" + file.path().stem().stem().string() + ".tsp";
        CHECK(Bench(problem_on("tsp", public_data(instance))).score(genome).value == best_known(instance));
        ++tours;
    }
    CHECK(tours >= 7);
}

TEST_CASE("tabu search reaches published optima", "[data]") {
    if (public_data("").empty()) return;
    for (const std::string file :
         {"maxsat/uf100-01.cnf", "maxsat/8.wcsp.log.wcnf", "maxsat/file_rwms_wcnf_L2_V100_C300_0.wcnf",
          "maxsat/auctions_wt-cat_sched_60_70_0003.txt.wcnf", "maxcut/g05_60.0", "qubo/bqp100-1.sparse",
          "additive/spin-100-0.txt"}) {
        const std::string problem = problem_on(file.substr(0, file.find('/')), public_data(file));
        CAPTURE(file);
        CHECK(best_value(*search(text("problem: ", problem,
                                      "\nalgorithm: tabu\nseed: 1\nstop: {evaluations: 1e7, target: ", best_known(file),
                                      '}'))) == best_known(file));
    }
}

TEST_CASE("tabu search colours le450_25a with 25 colours and queen6_6 with 7", "[data]") {
    if (public_data("").empty()) return;
    const auto [name, colors] = GENERATE(std::pair("le450_25a", 25U), std::pair("queen6_6", 7U));
    const fs::path file = public_data(text("graph-coloring/", name, ".col"));
    const bool told = GENERATE(true, false);
    const std::string problem = problem_on(told ? text("graph-coloring, colors: ", colors) : "graph-coloring", file);
    const auto run = search(text(
        "problem: ", problem, "\nalgorithm: tabu\nseed: 1\nstop: {evaluations: 1e6, target: ", told ? 0 : colors, '}'));
    const Integers coloring = run->gate().best()[0];
    CHECK(std::set(coloring.begin(), coloring.end()).size() == colors);

    std::ifstream lines(file);
    int edges = 0;
    int conflicts = 0;
    for (std::string line; std::getline(lines, line);) {
        char type = 0;
        std::size_t a = 0;
        std::size_t b = 0;
        if (!(std::istringstream(line) >> type >> a >> b) || type != 'e') continue;
        ++edges;
        conflicts += coloring[a - 1] == coloring[b - 1] ? 1 : 0;
    }
    CHECK(edges > 500);
    CHECK(conflicts == 0);
}
