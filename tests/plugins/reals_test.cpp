#include "support/learning.hpp"

using namespace test;

namespace {

constexpr Index trials = 20'000;

template <class Measure>
double mean_of(PopulationView rows, const Measure& measure) {
    double sum = 0;
    for (Index row = 0; row < rows.size(); ++row) sum += measure(rows[row].reals());
    return sum / rows.size();
}

}  // namespace

TEST_CASE("the functions on reals give the values worked out by hand", "[reals]") {
    CHECK(Bench("{type: sphere, length: 2}").score("3 -4").value == 25);
    CHECK(Bench("{type: ellipsoid, length: 3}").score("1 2 -1").value == Approx(1'004'001));
    CHECK(Bench("{type: rosenbrock, length: 3}").score("1 1 1").value == 0);
    CHECK(Bench("{type: rosenbrock, length: 2}").score("-1.2 1").value == Approx(24.2));
    CHECK(Bench("{type: rastrigin, length: 2}").score("0.5 2").value == Approx(24.25));
}

TEST_CASE("the Gaussian model samples the parents' moments", "[reals]") {
    Bench bench("{type: sphere, length: 3}");
    // Means 1, 0 and 0; variances 0.04, 0.25 and 0; a covariance of 0.08.
    const Population parents = bench.rows({"1.2 0.7 0", "1.2 0.1 0", "0.8 -0.1 0", "0.8 -0.7 0"});
    for (const bool full : {false, true}) {
        const Population rows =
            sampled(bench.make<Model>(full ? "{type: gaussian, covariance: full}" : "gaussian"), parents, trials);
        CHECK(mean_of(rows, [](Reals x) { return x[0]; }) == Approx(1).margin(0.007));
        CHECK(mean_of(rows, [](Reals x) { return x[1] * x[1]; }) == Approx(0.25).epsilon(0.05));
        CHECK(mean_of(rows, [](Reals x) { return (x[0] - 1) * x[1]; }) == Approx(full ? 0.08 : 0).margin(0.005));
        CHECK(mean_of(rows, [](Reals x) { return std::abs(x[2]); }) < 1e-12);
    }
    const Json half = learned(bench.make<Model>("{type: gaussian, learning_rate: 0.5}"), bench.rows({"2 0 0"}));
    CHECK(half["mean"][0].get<double>() == Approx(1));
    CHECK(half["deviations"][0].get<double>() == Approx(std::sqrt(10.24 * 10.24 / 24 + 1)));
}

TEST_CASE("Deb's operators spread as their distribution index says", "[reals]") {
    Bench bench("{type: sphere, length: 1}");
    Random random(1);
    const Population pairs(bench.space(), 2 * trials);
    for (Index row = 0; row < pairs.size(); ++row) pairs[row].numbers()[0] = row % 2 == 0 ? -0.01 : 0.01;
    bench.make<Crossover>("{type: simulated-binary, eta: 2}").cross(pairs, random);
    // Half of the genes are crossed, and of those a share of b^3 / 2 spreads by less than b.
    CHECK(plausible(trials * mean_of(pairs, [](Reals x) { return std::abs(x[0]) < 0.008; }), trials, 0.128));
    CHECK(plausible(trials * mean_of(pairs, [](Reals x) { return std::abs(x[0]) > 0.02; }), trials, 1.0 / 32));

    const Population rows(bench.space(), trials);
    bench.make<Mutation>("{type: polynomial, rate: 1}").mutate(rows, random);
    CHECK(plausible(trials * mean_of(rows, [](Reals x) { return x[0] > 1.024; }), trials, std::pow(0.9, 21) / 2));
}

TEST_CASE("the algorithms for reals find a moved optimum", "[reals]") {
    for (const std::string algorithm :
         {"umda", "pbil", "emna", "cma-es", "{type: cma-es, diagonal: true}", "sga", "annealing", "auto"}) {
        CAPTURE(algorithm);
        CHECK(best_value(*search("problem: {type: sphere, length: 5, shuffle: 1}\nseed: 1\nstop: {target: 1e-4, "
                                 "evaluations: 2e5}\nalgorithm: " +
                                 algorithm)) <= 1e-4);
    }
}

TEST_CASE("CMA-ES follows a curved valley, restarts out of local optima, and reaches a bound", "[reals]") {
    const auto solved = [](const std::string& problem, const std::string& algorithm, const std::string& stop) {
        return search(text("problem: ", problem, "\nseed: 1\nalgorithm: ", algorithm, "\nstop: {", stop, '}'))
            ->stopped();
    };
    CHECK(solved("{type: rosenbrock, length: 20}", "cma-es", "target: 1e-8, evaluations: 4e4") == StopReason::target);
    const std::string rugged = "{type: rastrigin, length: 5, shuffle: 1}";
    CHECK(solved(rugged, "cma-es", "target: 1e-8, evaluations: 2e5") == StopReason::target);
    CHECK(solved(rugged, "{type: cma-es, restarts: false}", "target: 1e-8, evaluations: 2e5") == StopReason::finished);
    // The last of twelve genes would be best at 11, but its bound is 10.
    CHECK(solved("{type: ramp, space: reals, sizes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}", "cma-es",
                 "target: 1.000001, evaluations: 2e4") == StopReason::target);
}
