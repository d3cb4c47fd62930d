#pragma once

#include <plasmid/plasmid.hpp>

#include "common/instance_file.hpp"
#include "common/ordering.hpp"

namespace plasmid {

/// Weighted clauses. No clause names a variable twice.
struct Formula {
    Index variables = 0;
    Sets literals;             ///< Of each clause: twice the variable, plus the value that makes the literal false.
    std::vector<Score> costs;  ///< Of each clause being false: its weight, or a violation of 1 if it is hard.
    std::uint64_t listed = 0;  ///< Clauses in the file, with those that are always true.
};

/// Reads DIMACS cnf, wcnf with a `p` line, and the wcnf of 2022, which has none and marks hard clauses with `h`.
class FormulaReader {
public:
    explicit FormulaReader(const File& file) : reader_(file), named_cnf_(file.path.ends_with(".cnf")) {}

    Formula read() {
        if (!next_word()) reader_.fail("the file has no clauses.");
        if (reader_.peek() == "p") {
            read_header();
        } else if (named_cnf_) {
            reader_.fail("a cnf file needs the line `p cnf VARIABLES CLAUSES` before its clauses.");
        }
        // SATLIB ends its files with a line `%` and a line `0`.
        while (next_word() && reader_.peek() != "%") read_clause();
        if (announced_ && formula_.listed != *announced_) {
            reader_.fail(
                text("the file has ", formula_.listed, " clauses, but its `p` line announces ", *announced_, "."));
        }
        if (formula_.variables == 0) reader_.fail("the file has no variables.");
        return std::move(formula_);
    }

private:
    static constexpr std::int64_t max_weight = std::numeric_limits<std::int64_t>::max();

    /// Passes over comments.
    bool next_word() {
        while (!reader_.ended() && reader_.peek().starts_with('c')) reader_.rest();
        return !reader_.ended();
    }

    void read_header() {
        reader_.stay_on_lines();
        reader_.word("p");
        const std::string_view format = reader_.word("cnf or wcnf");
        if (format != "cnf" && format != "wcnf")
            reader_.fail("the format must be cnf or wcnf, but is " + quote(format) + ".");
        weighted_ = format == "wcnf";
        formula_.variables = reader_.index("the number of variables", 1, max_variables);
        announced_ = reader_.index("the number of clauses", 0, max_entries);
        if (weighted_ && !reader_.line_ended()) top_ = reader_.integer("the weight of hard clauses", 1, max_weight);
        reader_.expect_line_end();
        reader_.stay_on_lines(false);
    }

    Score read_cost() {
        if (!weighted_) return {1, 0};
        if (reader_.peek() == "h") {
            reader_.word("h");
            return {0, 1};
        }
        const std::int64_t weight = reader_.integer("a clause's weight", 0, max_weight);
        if (top_ && weight >= *top_) return {0, 1};
        if (weight > weight_left_)
            reader_.fail("the soft weights add up to more than the limit of 2^53, beyond which sums are not exact.");
        weight_left_ -= weight;
        return {static_cast<double>(weight), 0};
    }

    void read_clause() {
        const Score cost = read_cost();
        const std::int64_t most = announced_ ? formula_.variables : max_variables;
        clause_.clear();
        for (;;) {
            if (!next_word()) reader_.fail("the file ends within a clause, before its closing 0.");
            const std::int64_t literal = reader_.integer("a literal", -most, most);
            if (literal == 0) break;
            const auto variable = static_cast<Index>(std::abs(literal));
            formula_.variables = std::max(formula_.variables, variable);
            clause_.push_back(2 * (variable - 1) + (literal < 0 ? 1 : 0));
        }
        ++formula_.listed;
        sort_distinct(clause_);
        const bool always_true =
            std::ranges::adjacent_find(clause_, [](Index a, Index b) { return a / 2 == b / 2; }) != clause_.end();
        if (always_true) return;
        formula_.literals.add(clause_);
        formula_.costs.push_back(cost);
    }

    TextReader reader_;
    bool named_cnf_;
    bool weighted_ = true;
    std::optional<Index> announced_;
    std::optional<std::int64_t> top_;
    std::int64_t weight_left_ = std::int64_t{1} << 53;
    std::vector<Index> clause_;
    Formula formula_;
};

}  // namespace plasmid
