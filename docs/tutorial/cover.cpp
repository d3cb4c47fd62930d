#include <plasmid/plasmid.hpp>

struct SetCover {
    static constexpr plasmid::About about{
        .name = "set-cover", .summary = "Cover every element at least cost", .thread_safe = true};

    plasmid::File file;
    std::vector<double> costs;
    std::vector<std::vector<plasmid::Index>> sets;
    plasmid::Index elements = 0;

    void parameters(auto& declare) { declare(file, "file", "The number of elements; then a set a line, cost first"); }

    plasmid::Task define() {
        plasmid::TextReader reader(file);
        elements = reader.index("the number of elements", 1);
        while (!reader.ended()) {
            costs.push_back(reader.real("a cost"));
            sets.emplace_back();
            while (!reader.line_ended()) sets.back().push_back(reader.index("an element", 0, elements - 1));
        }
        return {plasmid::Space::bits(sets.size()), plasmid::Goal::minimize};
    }

    plasmid::Score evaluate(plasmid::Bits chosen) const {
        double cost = 0;
        std::vector<char> covered(elements);
        chosen.for_each_one([&](plasmid::Index set) {
            cost += costs[set];
            for (const plasmid::Index element : sets[set]) covered[element] = 1;
        });
        return {.value = cost, .violation = static_cast<double>(std::ranges::count(covered, 0))};
    }
};

PLASMID_EXPORT(SetCover)
