#include <rapidcheck.h>

#include <set>

#include "algorithms/learned/elimination.hpp"
#include "algorithms/mixing/partition_crossover.hpp"
#include "support/learning.hpp"

using namespace test;

namespace {

AdditiveFunction random_function(Index length, Index terms, Index most_order, bool whole, Random& random) {
    AdditiveFunction function{length, {}, {}, {}};
    std::vector<Index> genes = everyone(length);
    for (Index term = 0; term < terms; ++term) {
        random.shuffle(genes);
        const Index order = 1 + random.below(most_order);
        function.begin_term(std::span(genes).first(order));
        for (Index entry = 0; entry < 1U << order; ++entry)
            function.entries.push_back(whole ? random.below(3) : random.uniform());
    }
    return function;
}

std::string as_problem(const AdditiveFunction& function, const Folder& folder) {
    std::string file = text(function.length, ' ', function.terms.size());
    for (Index term = 0; term < function.terms.size(); ++term) {
        file += text('\n', function.terms[term].size());
        for (const Index gene : function.terms[term]) file += text(' ', gene);
        for (Index entry = 0; entry < 1U << function.terms[term].size(); ++entry)
            file += text(' ', function.entries[function.table_starts[term] + entry]);
    }
    return "{type: additive, file: " + folder.write("function.txt", file) + '}';
}

/// Traps of four bits, which count the calls that score them.
struct Counted {
    static constexpr About about{"counted", ""};
    double calls = 0, rows = 0;

    static Task define() { return {Space::bits(64), Goal::maximize}; }
    void evaluate(Rows batch) {
        ++calls;
        rows += batch.size();
        for (Index row = 0; row < batch.size(); ++row) {
            double sum = 0;
            for (Index block = 0; block < 16; ++block) {
                const int ones = std::popcount(batch[row].words()[0] & Word{0x0001000100010001} << block);
                sum += ones == 4 ? 4 : 3 - ones;
            }
            batch.set_score(row, {sum, 0});
            if (sum == 64) throw Stopped{};
        }
    }
};

}  // namespace

TEST_CASE("the mixing algorithms solve scattered traps and hierarchies from scores alone", "[mixing]") {
    const std::string algorithm =
        GENERATE("gomea", "p3", "dsmga2", "auto", "{type: gomea, linkage: simultaneity}", "{type: p3, linkage: dsm}");
    const std::string rest = "\nseed: 1\nblack_box: true\nalgorithm: " + algorithm + "\nstop: {evaluations: 2e5";
    CAPTURE(algorithm);
    CHECK(best_value(*search("problem: {type: trap, length: 60, shuffle: 1}" + rest + '}')) == 60);
    if (algorithm[0] != '{')
        CHECK(best_value(*search("problem: {type: hiff, length: 64, shuffle: 1}" + rest + '}')) == 448);
    if (algorithm != "dsmga2")
        CHECK(best_value(*search("problem: {type: ramp, sizes: [6, 6, 6, 6, 6, 6]}" + rest + ", target: 0}")) == 0);
}

TEST_CASE("with a batch, the sequential methods score many genomes in a call and still succeed", "[mixing]") {
    const std::string algorithm = GENERATE("gomea", "p3", "dsmga2", "auto");
    Bench bench("probe");
    ChildContext child(bench.context(), Counted{});
    child.context().abi()->batch = 8;
    const auto searching = make<Algorithm>(child.context(), algorithm);
    const auto to_the_optimum = [&] {
        for (Random random(1); child.problem().rows < 1e5;) searching.step(random);
    };
    CAPTURE(algorithm);
    CHECK_THROWS_AS(to_the_optimum(), Stopped);
    CHECK(child.problem().rows / child.problem().calls > 4);
}

TEST_CASE("elimination draws exactly the maxima that brute force finds", "[mixing]") {
    Bench bench(genes(7, 2));
    CHECK(rc::check([&](std::uint64_t seed) {
        Random random(seed);
        const AdditiveFunction function = random_function(7, 4 + random.below(9), 4, true, random);
        std::map<double, std::set<Word>> by_value;
        for (Word bits = 0; bits < 128; ++bits) by_value[function(Bits(&bits, 7))].insert(bits);
        const Elimination solved = Elimination::of(function, 0).value();
        const Population row(bench.space(), 1);
        std::set<Word> drawn;
        for (int i = 0; i < 3000 && (i < 50 || drawn.size() < by_value.rbegin()->second.size()); ++i) {
            solved.draw(row[0], random);
            drawn.insert(row[0].words()[0]);
        }
        RC_ASSERT(drawn == by_value.rbegin()->second);
    }));
}

TEST_CASE("the learned copy reports the true interactions, and leads to the optimum", "[mixing]") {
    const Folder folder;
    Random random(GENERATE(range(1U, 13U)));
    const AdditiveFunction function = random_function(40, 24, 4, false, random);
    std::set<std::set<Index>> terms;
    for (Index term = 0; term < function.terms.size(); ++term) {
        if (function.terms[term].size() > 1) terms.emplace(function.terms[term].begin(), function.terms[term].end());
    }
    std::erase_if(terms, [all = terms](const auto& term) {
        return std::ranges::any_of(
            all, [&](const auto& other) { return other != term && std::ranges::includes(other, term); });
    });

    Bench bench(as_problem(function, folder));
    const auto algorithm = bench.make<Algorithm>("learned-copy");
    for (int step = 0; step < 100; ++step) algorithm.step(random);
    const Json shown = Json::parse(algorithm.show("json"));
    CHECK(shown["checked"] == true);
    CHECK(shown["interactions"].get<std::set<std::set<Index>>>() == terms);
    const Population row(bench.space(), 1);
    Elimination::of(function, 0).value().draw(row[0], random);
    CHECK(bench.gate().best_score().value == Approx(function(row[0])));
}

TEST_CASE("a function that cannot be learned is handed on early, with the reason", "[mixing]") {
    const auto [problem, reason] =
        GENERATE(std::pair("awkward, length: 60", "most genes interact"),
                 std::pair("awkward, kind: noisy, length: 60", "noisy"), std::pair("hiff, length: 128", "ever larger"),
                 std::pair("probe, length: 30, fail_below: 30", "infeasible or fail"));
    const Printed output = Folder().run(text("plugins: [", fixture("sample"), "]\nproblem: {type: ", problem,
                                             "}\nblack_box: true\nseed: 1\nstop: {evaluations: 3e4}"));
    CHECK_THAT(output.err, CONTAINS(reason));
    if (problem[0] != 'p') CHECK(Json::parse(output.out)["stopped"] == "target");
}

TEST_CASE("partition crossover gives the best mixture of the parts in which two genomes differ", "[mixing]") {
    Bench bench("{type: trap, length: 12, k: 3}");
    const Population pair = bench.rows({"1 1 1  0 0 0  1 0 0  0 1 1", "0 0 0  1 1 1  0 1 1  0 0 1"});
    bench.context().evaluate(pair);
    PartitionCrossover(bench.context()).cross(pair.slice(0, 1), pair.slice(1, 1));
    CHECK(genome_text(pair[0]) == "1 1 1 1 1 1 1 0 0 0 0 1");
    CHECK(pair.score(0).value == 8);
}

TEST_CASE("auto says what it chose and why, and a black box hides the problem's advice", "[mixing]") {
    const std::string towns = "problem: {type: tsp, file: " + source("configs/examples/data/towns.tsp").string() + '}';
    for (const auto& [config, said] :
         {std::pair(towns, "Chose lin-kernighan, since the problem recommends it.\n"),
          {towns + "\nblack_box: true", "Chose annealing, since the run has only plain scores of orders.\n"},
          {"problem: {type: trap, length: 50}", "memetic and annealing, since the problem declares its structure"},
          {"problem: {type: trap, length: 5000}\nblack_box: true", "too long for a model of all pairs"},
          {"problem: {type: sphere, length: 5}", "Chose cma-es"}})
        CHECK_THAT(Folder().run(config + "\nstop: {evaluations: 50}").err, CONTAINS(said));
}
