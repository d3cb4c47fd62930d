#include <rapidcheck.h>

#include "support/bench.hpp"

using namespace test;

TEST_CASE("the portable logarithm and exponential agree with the library's", "[sdk]") {
    Random random(1);
    double worst = 0;
    for (int i = 0; i < 100'000; ++i) {
        const double power = (random.uniform() - 0.5) * (i % 2 == 0 ? 1400 : 2);
        const double x = std::exp(power);
        worst = std::max({worst, std::abs(portable::exp(power) / x - 1), std::abs(portable::log(x) / std::log(x) - 1),
                          std::abs(portable::log1p(-x / 1e305) / std::log1p(-x / 1e305) - 1) * (x > 1 ? 1 : 0)});
    }
    CHECK(worst < 2e-15);
    CHECK(portable::log(1) == 0);
    CHECK(portable::exp(0) == 1);
    CHECK(portable::exp(-1e9) == 0);
}

TEST_CASE("the generator is SFC64", "[sdk]") {
    // By hand from a = 1, b = 2, c = 3, counter = 1: first 1 + 2 + 1; then a = 2, b = 27 and the counter is 2.
    Random random(plasmid_random{1, 2, 3, 1});
    CHECK(random.word() == 4);
    CHECK(random.word() == 31);
    CHECK(random.word() == 27 + 9 * ((3U << 24U) + 4) + 3);
}

TEST_CASE("the first draws of neighbouring streams are independent", "[sdk]") {
    std::array<double, 16> pairs{};
    for (std::uint64_t position = 0; position < 64'000; ++position)
        ++pairs[4 * Random(7, position).below(4) + Random(7, position + 1).below(4)];
    for (const double count : pairs) CHECK(plausible(count, 64'000, 1.0 / 16));
}

TEST_CASE("the distributions have the frequencies of theory", "[sdk]") {
    constexpr int trials = 120'000;
    Random random(2);
    std::map<std::array<int, 3>, double> orders;
    double beyond_two_sigma = 0;
    double long_waits = 0;
    double in_low_third = 0;
    for (int i = 0; i < trials; ++i) {
        std::array items{0, 1, 2};
        random.shuffle(items);
        ++orders[items];
        beyond_two_sigma += random.normal() > 2 ? 1 : 0;
        long_waits += random.exponential() > 1 ? 1 : 0;
        // A bound this large shows any bias of the method.
        in_low_third += random.below(3'221'225'472U) % 3 == 0 ? 1 : 0;
    }
    CHECK(orders.size() == 6);
    for (const auto& [order, count] : orders) CHECK(plausible(count, trials, 1.0 / 6));
    CHECK(plausible(beyond_two_sigma, trials, 0.02275));
    CHECK(plausible(long_waits, trials, std::exp(-1)));
    CHECK(plausible(in_low_third, trials, 1.0 / 3));
}

TEST_CASE("skipping hits each position with the given probability", "[sdk]") {
    const double probability = GENERATE(0.0, 0.01, 0.7, 1.0);
    Random random(3);
    std::array<double, 5> hits{};
    for (int i = 0; i < 50'000; ++i)
        random.for_each_hit(hits.size(), probability, [&](std::uint64_t at) { ++hits.at(at); });
    for (const double count : hits) CHECK(plausible(count, 50'000, probability));
}

TEST_CASE("scores tie within rounding, but different whole numbers never do", "[sdk]") {
    CHECK_FALSE(exceeds(0.1 + 0.2, 0.3));
    CHECK(exceeds(1e15 + 1, 1e15));
    CHECK(exceeds(2e-30, 1e-30));
    CHECK(better({-5, 0}, {100, 0.1}));
    CHECK(better({-1e300, 1e300}, failed_score));
    CHECK_FALSE(better(failed_score, failed_score));
}

TEST_CASE("numbers survive being written and read", "[sdk]") {
    CHECK(rc::check([](double number, std::int64_t whole) {
        RC_ASSERT(parse_real(text(number)) == number);
        RC_ASSERT(parse_integer(text(whole)) == whole);
    }));
    CHECK(parse_integer("1e6") == 1'000'000);
    CHECK(parse_integer("010") == 10);
    for (const char* word : {"", "1.5", "1e19", "nan", "0x10", "1,000", "12 cm", "-"}) CHECK_FALSE(parse_integer(word));
}

TEST_CASE("each type of move does what its contract says", "[sdk]") {
    Bench bench("{type: ramp, space: permutation, sizes: [0, 0, 0, 0, 0]}");
    const auto after = [&](Move move) {
        const Population row = bench.rows({"0 1 2 3 4"});
        row[0].apply(move);
        return genome_text(row[0]);
    };
    CHECK(after({PLASMID_SWAP, 1, 4}) == "0 4 2 3 1");
    CHECK(after({PLASMID_REVERSE, 1, 4}) == "0 4 3 2 1");
    CHECK(after({PLASMID_INSERT, 1, 3}) == "0 2 3 1 4");
    CHECK(after({PLASMID_INSERT, 3, 0}) == "3 0 1 2 4");
}
