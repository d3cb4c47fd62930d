// Measures the figures of docs/benchmarks.md through the command line. Give it the names of tables, or none for all.
#include <algorithm>
#include <iostream>

#include "measure.hpp"

int main(int count, char** words) try {
    using namespace benchmarks;
    using Table = std::pair<std::string, void (*)()>;
    const std::vector<Table> tables{{"black-box", black_box},   {"fresh", fresh},       {"mixers", mixers},
                                    {"throughput", throughput}, {"classics", classics}, {"packing", packing},
                                    {"sizes", sizes},           {"threads", threads},   {"footprint", footprint},
                                    {"workers", workers}};
    const std::vector<std::string> wanted(words + 1, words + count);
    for (const std::string& name : wanted) {
        if (std::ranges::count(tables, name, &Table::first) == 0)
            throw std::runtime_error("docs/benchmarks.md has no table " + name);
    }
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    for (const auto& [name, table] : tables) {
        if (!wanted.empty() && std::ranges::count(wanted, name) == 0) continue;
        fmt::print("\n## {}\n\n", name);
        table();
    }
} catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
}
