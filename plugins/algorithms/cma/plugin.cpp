#include "common/ordering.hpp"
#include "distribution.hpp"

namespace plasmid {
namespace {

/// Folds all numbers into 0 to 1 without a kink, and leaves all but the outer twentieths as they are. An optimum on a
/// bound then looks like any other.
double fold(double x) {
    constexpr double edge = 0.05;
    if (x >= edge && x <= 1 - edge) return x;
    constexpr double period = 2 + 4 * edge;
    const double turn = std::abs(x + edge - period * std::floor((x + edge) / period + 0.5));
    const double to_end = std::min(turn, period / 2 - turn);
    const double inward = to_end < 2 * edge ? to_end * to_end / (4 * edge) : to_end - edge;
    return turn < period / 4 ? inward : 1 - inward;
}

class CmaEs {
public:
    static constexpr About about{
        "cma-es",
        "Adapt the mean, the step size and the covariance of a normal distribution, and restart with twice the samples",
        spaces::reals};

    void parameters(auto& declare) {
        declare(
            first_size_, "population",
            "Samples in a generation of the first start. Left out: 4 + 3 ln length, or the run's batch if that is more")
            .between(4, 1e6);
        declare(step_, "step", "The first standard deviation, as a share of each gene's range").between(1e-12, 1);
        declare(diagonal_, "diagonal", "Adapt only the variances, in linear time. Left out: above 300 genes");
        declare(restarts_, "restarts", "Start afresh once it has converged");
        declare(ranking_, "ranking", "How scores become an order").by_default("scalar");
    }

    void start(Context context) {
        context_ = context;
        const double length = context.space().length();
        diagonal_ = diagonal_.value_or(length > 300);
        const Index size =
            first_size_.value_or(std::max(context.batch(), 4 + static_cast<Index>(3 * portable::log(length))));
        context.require_memory(40 * length * (size + (*diagonal_ ? 0 : length)),
                               text("the distribution of ", length, " genes"));
        prepare(size);
    }

    Phase step(Random& random) {
        const SpaceView space = context_.space();
        if (progress_.generations++ == 0) {
            for (double& share : normal_.mean) share = random.uniform();
        }
        const Eigen::VectorXd stretch = stretches();
        const Eigen::MatrixXd offsets = stretch.asDiagonal() * normal_.sample(random);
        for (Index row = 0; row < rows_.size(); ++row) {
            for (Index gene = 0; gene < space.length(); ++gene)
                rows_[row].numbers()[gene] =
                    space.nearest(gene, from_unit(space, gene, fold(normal_.mean[gene] + offsets(gene, row))));
        }
        context_.evaluate(rows_);
        ranking_.rank(rows_);
        set_to_range(order_, rows_.size());
        std::ranges::sort(order_, std::greater{}, [&](Index row) { return std::pair(rows_.key(row), row); });
        normal_.mean += stretch.cwiseProduct(normal_.update(order_));
        if (!converged()) return Phase::searching;
        if (!restarts_) return Phase::finished;
        const bool may_grow = 2.0 * rows_.size() * space.length() <= 1e7;
        prepare(may_grow ? 2 * rows_.size() : rows_.size());
        return Phase::searching;
    }

    PopulationView members() const { return rows_.slice(0, progress_.generations == 0 ? 0 : rows_.size()); }

    std::string show(const std::string& format) const {
        if (format != "json" || progress_.generations == 0) return "";
        return json_normal(context_.space(), normal_.mean.unaryExpr(&fold), normal_.deviations(), normal_.covariance());
    }

    void state(Archive& keep) {
        keep(rows_);
        if (keep.loading()) prepare(rows_.size());
        keep(progress_, normal_);
    }

private:
    /// Since the last start.
    struct Headway {
        double generations = 0;
        double last_gain = 0;
        double flat = 0;  ///< Generations in a row in which the better samples all tied.
        Score best = failed_score;
    };

    void prepare(Index size) {
        if (size != rows_.size()) rows_ = Population(context_.space(), size);
        normal_ = CmaDistribution(context_.space().length(), size, *diagonal_, step_);
        progress_ = {};
    }

    /// A whole gene's samples are widened so that some still reach the next value.
    Eigen::VectorXd stretches() const {
        const SpaceView space = context_.space();
        Eigen::VectorXd stretch = normal_.deviations();
        const double least = std::clamp(rows_.size() / 4.0 / space.length(), 0.16, 0.25);
        for (Index gene = 0; gene < space.length(); ++gene)
            stretch[gene] = space.whole(gene) ? std::max(1.0, least / full_range(space, gene) / stretch[gene]) : 1;
        return stretch;
    }

    bool converged() {
        const Score best = rows_.score(order_[0]);
        if (better(best, progress_.best)) {
            progress_.best = best;
            progress_.last_gain = progress_.generations;
        }
        progress_.flat = better(best, rows_.score(order_[order_.size() / 2])) ? 0 : progress_.flat + 1;
        const double horizon = 10 + 30.0 * context_.space().length() / rows_.size();
        const double idle = progress_.generations - progress_.last_gain;
        return normal_.spent() || std::min(progress_.flat, idle) > 10 ||
               idle > 100 + 3 * horizon + progress_.generations / 5;
    }

    std::optional<Index> first_size_;
    double step_ = 0.25;
    std::optional<bool> diagonal_;
    bool restarts_ = true;
    Ranking ranking_;

    Context context_;
    Population rows_;
    CmaDistribution normal_;
    Headway progress_;
    std::vector<Index> order_;
};

}  // namespace
}  // namespace plasmid

PLASMID_EXPORT(plasmid::CmaEs)
