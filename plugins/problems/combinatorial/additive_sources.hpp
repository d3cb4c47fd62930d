#pragma once

#include <plasmid/plasmid.hpp>

#include "common/additive_function.hpp"
#include "common/instance_file.hpp"
#include "common/scramble.hpp"

namespace plasmid {

/// The same function of scattered and masked genes.
inline AdditiveFunction scrambled(const AdditiveFunction& plain, const Scramble& scramble) {
    AdditiveFunction hidden{plain.length, {}, {}, {}};
    for (Index term = 0; term < plain.terms.size(); ++term) {
        std::vector<Index> genes;
        std::size_t flipped = 0;
        for (const Index variable : plain.terms[term]) {
            flipped =
                2 * flipped + static_cast<std::size_t>(scramble.mask()[genes.emplace_back(scramble.gene(variable))]);
        }
        hidden.begin_term(genes);
        for (std::size_t index = 0; index < std::size_t{1} << genes.size(); ++index) {
            hidden.entries.push_back(plain.entries[plain.table_starts[term] + (index ^ flipped)]);
        }
    }
    return hidden;
}

/// `n m`, then m lines `k v1 .. vk t0 .. t(2^k - 1)`, with variables from 0.
inline AdditiveFunction read_additive(const File& file) {
    TextReader reader = open_lines(file);
    AdditiveFunction function;
    function.length = reader.index("the number of variables", 1, max_variables);
    const Index count = reader.index("the number of terms", 0, max_entries);
    for (Index term = 0; term < count; ++term) {
        next_entry(reader, term, count, "terms");
        std::vector<Index> variables;
        for (Index left = reader.index("a term's number of variables", 0, AdditiveFunction::max_order); left > 0;
             --left) {
            const Index variable = reader.index("a variable", 0, function.length - 1);
            if (std::ranges::count(variables, variable) > 0)
                reader.fail(text("this term lists variable ", variable, " twice."));
            variables.push_back(variable);
        }
        function.begin_term(variables);
        for (Index left = 1U << variables.size(); left > 0; --left)
            function.entries.push_back(read_weight(reader, "a table's entry"));
    }
    reader.expect_end(text("the ", count, " terms that it announces"));
    return function;
}

/// A uniformly random table over each bit and the k - 1 after it. The last tables are cut short rather than wrapped.
inline AdditiveFunction generate_nk(Index length, Index k, Random& random) {
    AdditiveFunction function{length, {}, {}, {}};
    std::vector<Index> variables;
    for (Index first = 0; first < length; ++first) {
        set_to_range(variables, std::min(k, length - first), first);
        function.begin_term(variables);
        for (Index left = 1U << variables.size(); left > 0; --left) function.entries.push_back(random.uniform());
    }
    return function;
}

/// The optimum of what generate_nk made, by dynamic programming from the last bit to the first.
inline double nk_optimum(const AdditiveFunction& function) {
    std::vector<double> best{0};  // Of the later terms, for each setting of the bits that they share with this one.
    for (Index term = function.length; term-- > 0;) {
        const std::size_t size = std::size_t{1} << function.terms[term].size();
        const std::size_t dropped = best.size() == size ? 1 : 0;
        std::vector<double> next(size);
        for (std::size_t index = 0; index < size; ++index) {
            const std::size_t shared = (index % (size / 2)) << dropped;
            next[index] =
                function.entries[function.table_starts[term] + index] + std::max(best[shared], best[shared + dropped]);
        }
        best = std::move(next);
    }
    return *std::ranges::max_element(best);
}

/// Couplings of +1 or -1 on a square torus. The value is minus the energy.
inline AdditiveFunction generate_spin_glass(Index side, Random& random) {
    AdditiveFunction function{side * side, {}, {}, {}};
    for (Index spin = 0; spin < function.length; ++spin) {
        for (const Index neighbour : {spin / side * side + (spin + 1) % side, (spin + side) % function.length}) {
            function.begin_term(std::array{spin, neighbour});
            const double coupling = random.chance(0.5) ? 1 : -1;
            function.entries.insert(function.entries.end(), {coupling, -coupling, -coupling, coupling});
        }
    }
    return function;
}

}  // namespace plasmid
