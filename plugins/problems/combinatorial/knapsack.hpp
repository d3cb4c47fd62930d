#pragma once

#include <plasmid/plasmid.hpp>

#include "common/instance_file.hpp"
#include "common/own_data.hpp"

namespace plasmid {

struct Goods {
    static constexpr const char* id = "plasmid.knapsack.goods/1";

    struct Item {
        double profit, weight;
    };

    double capacity = 0;
    std::vector<Item> items;
};

class Knapsack {
public:
    using Item = Goods::Item;
    using Extensions = List<OwnData<Goods>>;

    static constexpr About about{.name = "knapsack",
                                 .summary = "Maximise the profit of the chosen items; excess weight is the violation",
                                 .thread_safe = true};

    void parameters(auto& declare) { declare(file_, "file", "`n capacity`, then n lines `profit weight`"); }

    Task define() {
        TextReader reader = open_lines(file_);
        const Index count = reader.index("the number of items", 1, max_variables);
        goods_.capacity = read_amount(reader, "the capacity");
        for (Index item = 0; item < count; ++item) {
            next_entry(reader, item, count, "items");
            goods_.items.push_back({read_weight(reader, "a profit"), read_amount(reader, "a weight")});
        }
        reader.expect_line_end();
        skip_solution(reader, count);
        return {Space::bits(count), Goal::maximize, std::nullopt, text(count, " items, capacity ", goods_.capacity)};
    }

    Score evaluate(Bits genome) const { return score_of(total(genome)); }

    std::string details(Bits genome) const {
        return text(R"({"items":)", genome.count(), R"(,"weight":)", total(genome).weight, R"(,"capacity":)",
                    goods_.capacity, '}');
    }

    const Goods& own_data() const { return goods_; }
    static std::string recommend() { return "{type: portfolio, algorithms: [expanding-core, annealing]}"; }

    struct Flips {
        const Knapsack& knapsack;
        Item sum{};

        void load(Bits genome) { sum = knapsack.total(genome); }
        Item after(Move flip) const {
            const double sign = 2.0 * flip.second - 1;
            return {sum.profit + sign * knapsack.goods_.items[flip.first].profit,
                    sum.weight + sign * knapsack.goods_.items[flip.first].weight};
        }
        Score score(Bits /*genome*/, Move flip) const { return knapsack.score_of(after(flip)); }
        Score commit(Bits /*genome*/, Move flip) { return knapsack.score_of(sum = after(flip)); }
    };

    Flips cursor() const { return {*this}; }

private:
    static double read_amount(TextReader& reader, std::string_view what) {
        const double amount = read_weight(reader, what);
        if (amount < 0) reader.fail(text(what, " must not be negative, but is ", amount, "."));
        return amount;
    }

    /// Pisinger's files end with a line that holds an optimal solution.
    static void skip_solution(TextReader& reader, Index count) {
        const std::string expected = text("the ", count, " items that it announces");
        if (!reader.next_line()) return;
        for (Index item = 0; item < count; ++item) {
            if (reader.peek() != "0" && reader.peek() != "1")
                reader.fail("the file should end after " + expected + ", or with a line of one 0 or 1 for each.");
            reader.word("a bit");
        }
        reader.expect_end(expected);
    }

    Item total(Bits genome) const {
        Item sum{};
        genome.for_each_one([&](Index item) {
            sum = {sum.profit + goods_.items[item].profit, sum.weight + goods_.items[item].weight};
        });
        return sum;
    }

    /// With the tolerance, 0.1 and 0.2 fit in 0.3.
    Score score_of(Item sum) const {
        return {sum.profit, exceeds(sum.weight, goods_.capacity) ? sum.weight - goods_.capacity : 0};
    }

    File file_;
    Goods goods_;
};

}  // namespace plasmid
