#include <numeric>
#include <plasmid/plasmid.hpp>

#include "common/turn.hpp"

namespace plasmid {
namespace {

/// What the test functions on reals share. All are minimised, to 0.
class Continuous {
public:
    void parameters(auto& declare) {
        declare(length_, "length", "Genes").required().between(1, 1e7);
        declare(seed_, "shuffle", "A seed that moves the optimum by up to 3 in each gene");
    }

    Task define() {
        centre_.assign(length_, 0);
        if (seed_) {
            Random random(*seed_, ~std::uint64_t{0});
            for (double& offset : centre_) offset = 6 * random.uniform() - 3;
        }
        return {Space::reals(length_, -bound, bound), Goal::minimize, 0,
                text(length_, " genes from ", -bound, " to ", bound)};
    }

protected:
    /// The sum of term(gene, x) over the genes, with x measured from the centre.
    template <class Term>
    double sum(Reals genome, const Term& term) const {
        double total = 0;
        for (Index gene = 0; gene < length_; ++gene) total += term(gene, genome[gene] - centre_[gene]);
        return total;
    }

    Index length_ = 0;

private:
    static constexpr double bound = 5.12;

    std::optional<std::uint64_t> seed_;
    std::vector<double> centre_;
};

struct Sphere : Continuous {
    static constexpr About about{.name = "sphere", .summary = "Minimise the sum of squares", .thread_safe = true};

    double evaluate(Reals genome) const {
        return sum(genome, [](Index /*gene*/, double x) { return x * x; });
    }
};

struct Ellipsoid : Continuous {
    static constexpr About about{.name = "ellipsoid",
                                 .summary = "Minimise a sum of squares whose weights rise from 1 to a million",
                                 .thread_safe = true};

    std::vector<double> weights;

    Task define() {
        for (Index gene = 0; gene < length_; ++gene)
            weights.push_back(portable::pow(1e6, gene / std::max(length_ - 1.0, 1.0)));
        return Continuous::define();
    }

    double evaluate(Reals genome) const {
        return sum(genome, [&](Index gene, double x) { return weights[gene] * x * x; });
    }
};

struct Rosenbrock : Continuous {
    static constexpr About about{.name = "rosenbrock",
                                 .summary = "Minimise along a narrow, curved valley, which ends at all ones",
                                 .thread_safe = true};

    double evaluate(Reals genome) const {
        double last = 0;
        return sum(genome, [&](Index gene, double x) {
            const double before = std::exchange(last, x);
            return gene == 0 ? 0 : 100 * (x - before * before) * (x - before * before) + (1 - before) * (1 - before);
        });
    }
};

struct Rastrigin : Continuous {
    static constexpr About about{.name = "rastrigin",
                                 .summary = "Minimise a sum of squares with a local optimum near every whole number",
                                 .thread_safe = true};

    double evaluate(Reals genome) const {
        // The same as 10 - 10 cos(2 pi x), but exact near the optimum.
        return sum(genome, [](Index /*gene*/, double x) {
            const double wave = Turn::by_degrees(180 * x).sin;
            return x * x + 20 * wave * wave;
        });
    }
};

struct Zdt1 {
    static constexpr About about{
        .name = "zdt1",
        .summary = "Zitzler, Deb and Thiele's two objectives to minimise, with the front y = 1 - sqrt(x)",
        .spaces = spaces::reals,
        .thread_safe = true};

    Index length = 30;

    void parameters(auto& declare) { declare(length, "length", "Genes").between(2, 1e7); }

    Task define() const {
        return {Space::reals(length, 0, 1),
                {Goal::minimize, Goal::minimize},
                std::nullopt,
                text(length, " genes from 0 to 1")};
    }

    void evaluate(Rows rows) const {
        for (Index row = 0; row < rows.size(); ++row) {
            const Reals genes = rows[row];
            const double distance = 1 + 9 * std::accumulate(genes.begin() + 1, genes.end(), 0.0) / (length - 1);
            rows.values(row)[0] = genes[0];
            rows.values(row)[1] = distance * (1 - std::sqrt(genes[0] / distance));
        }
    }
};

}  // namespace
}  // namespace plasmid

PLASMID_EXPORT(plasmid::Sphere, plasmid::Ellipsoid, plasmid::Rosenbrock, plasmid::Rastrigin, plasmid::Zdt1)
