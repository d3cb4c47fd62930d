#include <rapidcheck.h>

#include "support/bench.hpp"

using namespace test;

namespace {

std::string spaced(const std::string& digits) {
    std::string genome;
    for (const char digit : digits) genome += {digit, ' '};
    return genome;
}

double value(const std::string& problem, const std::string& digits) {
    return Bench(problem).score(spaced(digits)).value;
}

/// The problem of that type, on a file with this content.
std::string on_file(const Folder& folder, const std::string& type, const std::string& content,
                    const std::string& name = "f") {
    return "{type: " + type + ", file: " + folder.write(name, content) + "}";
}

/// Small files with loops, repeated entries, negative weights and empty clauses.
std::string random_problem(const Folder& folder, Random& random) {
    const Index n = 2 + random.below(9);
    const Index m = random.below(25);
    const auto any = [&] { return 1 + random.below(n); };
    const auto weight = [&] { return static_cast<int>(random.below(21)) - 8; };
    const auto lines = [](Index count, const auto& line) {
        std::string all;
        for (Index i = 0; i < count; ++i) all += line() + '\n';
        return all;
    };
    const auto literal = [&] { return random.chance(0.2) ? "" : text(random.chance(0.5) ? "-" : "", any(), ' '); };
    const auto pair = [&] {
        const Index a = any();
        return text(1 + random.below(a), ' ', a);
    };
    const std::string shuffle = text(", shuffle: ", random.below(100), '}');
    const auto numbers = [&] {
        std::string row;
        for (Index i = 0; i < n; ++i) row += text(random.below(30), ' ');
        return row;
    };
    Index city = 0;
    switch (random.below(14)) {
        case 11: return on_file(folder, "flowshop", text(n, ' ', 1 + m / 5, '\n', lines(1 + m / 5, numbers)));
        case 12:
            return on_file(folder, "tsp",
                           text("DIMENSION: ", n,
                                "\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n",
                                lines(n, numbers)));
        case 13:
            return on_file(folder, "tsp",
                           text("DIMENSION: ", n, "\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n",
                                lines(n, [&] { return text(++city, ' ', weight(), ' ', weight()); })));
        case 0: return text("{type: onemax, length: ", 9 * n, shuffle);
        case 1: return text("{type: trap, length: ", 7 * n, ", k: ", n, shuffle);
        case 2: return text("{type: hiff, length: ", 1U << (n / 2), shuffle);
        case 3: return text("{type: additive, generate: spin-glass, length: ", n * n, shuffle);
        case 4:
            return on_file(folder, "maxcut",
                           text(n, ' ', m, '\n', lines(m, [&] { return text(pair(), ' ', weight()); })));
        case 5:
            return on_file(folder, "qubo",
                           text(n, ' ', m, '\n', lines(m, [&] { return text(pair(), ' ', weight()); })));
        case 6:
            return on_file(folder, "knapsack",
                           text(n, ' ', m, '\n', lines(n, [&] { return text(weight(), ' ', any()); })));
        case 7:
            return on_file(folder, "maxsat", text("p wcnf ", n, ' ', m, " 5\n", lines(m, [&] {
                                                      return text(any(), ' ', literal(), literal(), literal(), '0');
                                                  })));
        case 8: return text("{type: htrap2, length: ", n < 6 ? 9 : 81, shuffle);
        default:
            return on_file(folder, random.chance(0.5) ? "graph-coloring" : "graph-coloring, colors: 3",
                           text("p edge ", n, ' ', m, '\n', lines(m, [&] { return "e " + pair(); })));
    }
}

}  // namespace

TEST_CASE("the synthetic functions give the values worked out by hand", "[problems]") {
    CHECK(value("{type: onemax, length: 5}", "10110") == 3);
    CHECK(value("{type: trap, length: 15}", "111110000011110") == 5 + 4 + 0);
    CHECK(value("{type: hiff, length: 8}", "00001101") == 18);
    CHECK(value("{type: hiff, length: 64}", std::string(64, '0')) == 448);
    CHECK(value("{type: htrap1, length: 9}", "000111000") == Approx(13.05));
    CHECK(value("{type: htrap2, length: 9}", "000111000") == Approx(13.35));
    CHECK(value("{type: htrap1, length: 27}", std::string(27, '0')) == Approx(78.3));
    CHECK(value("{type: htrap2, length: 27}", std::string(27, '0')) == Approx(80.1));
    CHECK(value("{type: htrap2, length: 27}", std::string(27, '1')) == 81);
}

TEST_CASE("a declared optimum is the one that brute force finds, shuffled or not", "[problems]") {
    const std::string type = GENERATE("onemax, length: 12", "trap, length: 12, k: 4", "hiff, length: 16",
                                      "htrap1, length: 9", "htrap2, length: 9", "additive, generate: nk, length: 14",
                                      "additive, generate: nk, length: 3", "additive, generate: nk, length: 9, k: 1");
    const auto plain = search("problem: {type: " + type + "}\nalgorithm: exhaustive\nstop: {target: none}");
    const auto shuffled =
        search("problem: {type: " + type + ", shuffle: 3}\nalgorithm: exhaustive\nstop: {target: none}");
    CHECK(best_value(*plain) == Approx(plain->gate().problem().optimum().value_or(-1)).epsilon(1e-12));
    CHECK(best_value(*shuffled) == Approx(best_value(*plain)).epsilon(1e-12));
    if (plain->gate().best()[0].size() > 8)
        CHECK(genome_text(plain->gate().best()[0]) != genome_text(shuffled->gate().best()[0]));
}

TEST_CASE("the file problems give the values worked out by hand", "[problems]") {
    const Folder folder;
    CHECK(value(on_file(folder, "additive", "3 2\n2 2 0 10 20 30 40\n1 1 0 0.5\n"), "011") == 30.5);
    CHECK(value(on_file(folder, "maxcut", "3 3 J\r\n1 2 5\r\n2 3 -2\r\n1 3 1"), "010") == 3);
    CHECK(value(on_file(folder, "qubo", "3 3\n1 1 -4\n1 2 3\n2 3 7\n"), "110") == 2);
    CHECK(value(on_file(folder, "maxsat", "c hi\np cnf 3  3\n 1 -2\n0 2 0\n-1 3 0\n%\n0\n", "f.cnf"), "100") == 2);
    CHECK(value(on_file(folder, "maxsat", "p wcnf 2 2\n9 1 0\n4 2 0\n"), "00") == 13);
    for (const char* wcnf : {"p wcnf 2 4 10\n10 1 0\n11 2 0\n3 1 2 0\n4 -1 0\n", "h 1 0\nh 2 0\n3 1 2 0\n4 -1 0\n"}) {
        const Score score = Bench(on_file(folder, "maxsat", wcnf)).score("0 0");
        CHECK((score.value == 3 && score.violation == 2));
    }
    Bench knapsack(on_file(folder, "knapsack",
                           "\xEF\xBB\xBF"
                           "3 0.3\n5 0.1\n6 0.2\n7 1\n1 1 0\n"));
    CHECK(knapsack.score("1 1 0").value == 11);
    CHECK(knapsack.score("1 1 0").violation == 0);
    CHECK(knapsack.score("0 0 1").violation == Approx(0.7));

    const char* triangle = "c both ways, and a loop\np col 4 5\ne 1 2\ne 2 1\ne 2 3\ne 3 1\ne 4 4\n";
    CHECK(value(on_file(folder, "graph-coloring, colors: 2", triangle), "0011") == 1);
    const Score fewest = Bench(on_file(folder, "graph-coloring", triangle)).score("0 0 2 2");
    CHECK((fewest.value == 2 && fewest.violation == 1));
}

TEST_CASE("tours and schedules have the lengths worked out by hand", "[problems]") {
    const Folder folder;
    CHECK(value(on_file(folder, "flowshop, instance: 2", "1 1\n5\nnext:\n3 2 0 0 0\ntimes:\n3 1 2\n2 4 1\n"), "012") ==
          10);
    // One matrix in each layout: going round is 1 + 8 + 32 + 4.
    for (const char* matrix :
         {"FULL_MATRIX\nEDGE_WEIGHT_SECTION\n0 1 2 4 1 0 8 16\n2 8 0 32 4 16 32 0",
          "UPPER_ROW\nEDGE_WEIGHT_SECTION\n1 2 4 8 16 32", "LOWER_ROW\nEDGE_WEIGHT_SECTION\n1 2 8 4 16 32",
          "UPPER_DIAG_ROW\nEDGE_WEIGHT_SECTION\n0 1 2 4 0 8 16 0 32 0",
          "UPPER_DIAG_COL\nEDGE_WEIGHT_SECTION\n0 1 0 2 8 0 4 16 32 0\nEOF"})
        CHECK(value(on_file(folder, "tsp",
                            text("TYPE: TSP (any text)\nDIMENSION:4\nEDGE_WEIGHT_TYPE : EXPLICIT\nEDGE_WEIGHT_FORMAT: ",
                                 matrix)),
                    "0123") == 45);
    for (const auto& [metric, length] :
         {std::pair("EUC_2D", 22), {"CEIL_2D", 23}, {"MAN_2D", 30}, {"MAX_2D", 20}, {"ATT", 8}})
        CHECK(
            value(on_file(folder, "tsp",
                          text("DIMENSION: 2\nEDGE_WEIGHT_TYPE: ", metric, "\nNODE_COORD_SECTION\n2 20 10.1\n1 0 0\n")),
                  "01") == 2 * length);
}

TEST_CASE("a damaged data file is refused with its line and the cause", "[problems]") {
    const std::vector<std::array<std::string, 3>> cases{
        {"maxcut", "", "f:1: the file is empty"},
        {"maxcut", "3 2\n1 2 1\n", "f:2: the file ends after 1 of the 2 edges"},
        {"maxcut", "3 2\n1 2\n2 3 1\n", "f:2: the line ends where the weight should be"},
        {"maxcut", "3 1\n1 2 1\n2 3 1\n", "f:3: the file should end after the 1 edges"},
        {"maxcut", "3 1\n0 2 1\n", R"(f:2: the first index must be a whole number from 1 to 3, but is "0")"},
        {"maxcut", "3 1\n1 2 1,5\n", R"(f:2: the weight must be a number, but is "1,5")"},
        {"maxcut", "9999999999 1\n", "f:1: the number of vertices must be a whole number from 1 to 10000000"},
        {"maxcut", "3 999999999\n", "ends after 0 of the 999999999 edges"},
        {"maxcut",
         std::string("\xFF\xFE"
                     "3\0 \0",
                     6),
         "not UTF-8 text"},
        {"tsp", "1 0 0\n", "f:1: a TSPLIB file starts with"},
        {"tsp", "TYPE: CVRP\n", "f:1: TYPE must be one of ATSP, TSP"},
        {"tsp", "DIMENSION: 2\nEDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 0 0\nEOF",
         "f:5: the file ends after 1 of the 2"},
        {"tsp", "DIMENSION: 2\nEDGE_WEIGHT_TYPE: ATT\nNODE_COORD_SECTION\n1 0 0\n1 1 1", "f:5: city 1 is listed twice"},
        {"tsp", "DIMENSION: 1\nEDGE_WEIGHT_TYPE: ATT\nNODE_COORD_SECTION\n1 0 0\n2 1 1", "f:5: there are more numbers"},
        {"tsp", "DIMENSION: 2\nEDGE_WEIGHT_TYPE: ATT\nFIXED_EDGES_SECTION\n", "f:3: the section"},
        {"flowshop", "2 2\n1 2\n3\n", "f:3: the line ends where a job's time should be"},
        {"flowshop, instance: 2", "1 1\n1\n", "instance is 2, but the file has 1"},
        {"qubo", "2 2\n1 2 1\n2 1 1\n", "f:3: the file also lists 1 2"},
        {"knapsack", "2 5\n1 nan\n1 1\n", "f:2: a weight must be a number"},
        {"knapsack", "2 5\n1 1\n1 1\n7 3\n", "f:4: the file should end after the 2 items"},
        {"additive", "2 1\n2 0 1 1 2 3\n", "f:2: the line ends where a table's entry should be"},
        {"additive", "2 1\n60 0 1\n", "from 0 to 24"},
        {"maxsat", "p cnf 2 2\n1 2 0\n", "f:2: the file has 1 clauses, but its `p` line announces 2"},
        {"maxsat", "p cnf 2 1\n1 3 0\n", "f:2: a literal must be a whole number from -2 to 2"},
        {"maxsat", "p cnf 2 1\n1 2", "before its closing 0"},
        {"maxsat", "9007199254740992 1 0\n1 2 0\n", "f:2: the soft weights add up to more than the limit"},
        {"graph-coloring", "p edge 3 3\ne 1 2\n", "f:2: the file has 1 edges, but its `p` line announces 3"},
        {"graph-coloring", "e 1 2\n", "f:1: expected `p edge VERTICES EDGES`"},
        {"graph-coloring", "p edge 3 1\r\re 1 4\r", "f:3: a vertex must be a whole number from 1 to 3"}};
    const Folder folder;
    for (const auto& [type, content, message] : cases)
        CHECK_THAT(refusal("problem: " + on_file(folder, type, content)), CONTAINS(message));
}

TEST_CASE("incremental scores equal full ones, exactly on whole numbers", "[problems]") {
    const Folder folder;
    CHECK(rc::check([&](std::uint64_t seed) {
        Random random(seed);
        const std::string problem = random_problem(folder, random);
        RC_LOG() << problem << '\n' << folder.read("f");
        const double tolerance = problem.starts_with("{type: htrap2") ? 1e-10 : 0;
        Bench bench(problem);
        const Population row(bench.space(), 1);
        Cursor cursor(bench.context());
        RC_ASSERT(cursor.incremental());
        for (int i = 0; i < 200; ++i) {
            if (i % 100 == 0) {
                row.randomize(random);
                bench.context().evaluate(row);
                cursor.load(row[0], row.score(0));
            }
            const auto move = random_move(row[0], random.below(row[0].size()), random);
            if (!move) continue;
            // A cursor may keep what it worked out for other moves.
            if (const auto other = random_move(row[0], move->first, random)) cursor.score(*other);
            row[0].apply(*move);
            bench.context().evaluate(row);
            const Score promised = cursor.score(*move);
            cursor.commit(*move, promised);
            for (const Score score : {promised, cursor.current()}) {
                RC_ASSERT(std::abs(score.value - row.score(0).value) <= tolerance);
                RC_ASSERT(score.violation == row.score(0).violation);
            }
        }
    }));
}

TEST_CASE("genes that share no set of the declared structure do not interact", "[problems]") {
    const Folder folder;
    CHECK(rc::check([&](std::uint64_t seed) {
        Random random(seed);
        const std::string problem = random_problem(folder, random);
        Bench bench(problem);
        const auto sets = bench.context().structure();
        if (!sets || !bench.space().is(spaces::bits)) return;
        const Sets holders = sets->inverse(bench.space().length());
        const Population corners(bench.space(), 4);
        for (int i = 0; i < 30; ++i) {
            const Index a = random.below(bench.space().length());
            const Index b = random.other_than(a, bench.space().length());
            if (std::ranges::find_first_of(holders[a], holders[b]) != holders[a].end()) continue;
            corners[0].randomize(random);
            for (Index corner = 1; corner < 4; ++corner) {
                corners[corner].copy(corners[corner - 1]);
                corners[corner].flip(corner == 2 ? b : a);
            }
            bench.context().evaluate(corners);
            RC_ASSERT(corners.score(0).value + corners.score(2).value ==
                      corners.score(1).value + corners.score(3).value);
        }
    }));
}
