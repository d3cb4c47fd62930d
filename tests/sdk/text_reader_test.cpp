#include <rapidcheck.h>

#include <sstream>

#include "support/bench.hpp"

using namespace test;

TEST_CASE("lines of any length and with any ends are read whole, and counted", "[sdk]") {
    CHECK(rc::check([](std::uint64_t seed) {
        Random random(seed);
        std::string content = random.chance(0.5) ? "\xEF\xBB\xBF" : "";
        std::vector<std::pair<std::string, Index>> expected;
        for (Index number = 1; number <= 12; ++number) {
            // Some end just where a block of the reader does.
            const std::array lengths{0U, 1 + random.below(9), 4090 + random.below(9), 8186 + random.below(9)};
            const std::string line(lengths[random.below(4)], static_cast<char>('a' + number));
            if (!line.empty()) expected.emplace_back(line, number);
            content += line.empty() ? " \t" : line;
            content += std::array{"\n", "\r\n", "\r", ""}[random.below(number == 12 ? 4 : 3)];
        }
        std::istringstream input(content);
        TextReader reader(input, "file");
        for (const auto& [line, number] : expected) {
            RC_ASSERT(reader.next_line() && reader.rest() == line);
            try {
                reader.fail("");
            } catch (const BadInput& fault) {
                RC_ASSERT(fault.place() == text("file:", number));
            }
        }
        RC_ASSERT(reader.ended());
    }));
}

TEST_CASE("a number is read with a sign or an exponent, and nothing else passes for one", "[sdk]") {
    for (const auto& [word, number] : {std::pair("+1.5", 1.5), {"-.5", -0.5}, {"2E3", 2000}, {"1e-400", 0}})
        CHECK(parse_real(word) == number);
    for (const char* word : {"", "inf", "nan", "1e400", "0x10", "1e", "1 ", "--1"}) CHECK(!parse_real(word));
}
