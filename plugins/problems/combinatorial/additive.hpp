#pragma once

#include "additive_sources.hpp"

namespace plasmid {

class Additive {
public:
    static constexpr About about{
        .name = "additive",
        .summary = "Maximise a sum of tables over bits: from a file, or a generated NK landscape or spin glass",
        .thread_safe = true};

    void parameters(auto& declare) {
        declare(file_, "file", "`n m`, then m lines `k v1 .. vk t0 .. t(2^k - 1)`; variables count from 0").optional();
        declare(generate_, "generate",
                "Instead of a file: tables over adjacent bits, or a square torus of +1 and -1 couplings")
            .one_of({"nk", "spin-glass"});
        declare(length_, "length", "Bits of a generated function; a square for a spin glass").between(1, max_variables);
        declare(k_, "k", "Bits in each table of a generated NK landscape").between(1, 16);
        declare(instance_, "instance", "The seed of a generated function");
        scramble_.parameters(declare);
    }

    void start(Context context) { context_ = context; }

    Task define() {
        if (file_.path.empty() != generate_.has_value())
            throw BadInput("give either a file or generate, but not both.");
        if (generate_.has_value() != length_.has_value())
            throw BadInput("generate needs a length, and a file has its own.");
        std::optional<double> optimum;
        const AdditiveFunction plain = length_ ? generate(*length_, optimum) : read_additive(file_);
        scramble_.build(plain.length);
        function_ = scrambled(plain, scramble_);
        return {Space::bits(plain.length), Goal::maximize, optimum,
                text(plain.length, " bits, ", plain.terms.size(), " tables")};
    }

    double evaluate(Bits genome) const { return function_(genome); }
    Sets structure() const { return function_.terms; }
    AdditiveFlips cursor() const { return AdditiveFlips(function_); }

private:
    enum class Family : std::uint8_t { nk, spin_glass };

    AdditiveFunction generate(Index length, std::optional<double>& optimum) const {
        Random random(instance_, ~std::uint64_t{1});
        if (generate_ == Family::nk) {
            context_.require_memory(2.0 * sizeof(double) * length * (1U << k_), "the tables");
            AdditiveFunction function = generate_nk(length, k_, random);
            optimum = nk_optimum(function);
            return function;
        }
        const auto side = std::max(Index{2}, static_cast<Index>(std::sqrt(length)));
        if (side * side != length)
            throw BadInput(
                text("a spin glass's length must be a square, such as ", side * side, ", but is ", length, "."));
        return generate_spin_glass(side, random);
    }

    File file_;
    std::optional<Family> generate_;
    std::optional<Index> length_;
    Index k_ = 5;
    std::uint64_t instance_ = 1;
    Scramble scramble_;
    Context context_;
    AdditiveFunction function_;
};

}  // namespace plasmid
