#include <Eigen/Cholesky>

#include "common/blocks.hpp"
#include "common/ordering.hpp"
#include "common/unit_cube.hpp"

namespace plasmid {
namespace {

/// A step toward the parents gives the moments of the mixture of the old distribution and the parents, so even a
/// single winner sets the spread.
class Gaussian {
public:
    static constexpr About about{
        "gaussian", "A normal distribution, which moves toward the mean and the spread of the parents", spaces::reals};

    void parameters(auto& declare) {
        declare(form_, "covariance", "A variance for each gene, or also how the genes vary together")
            .one_of({"diagonal", "full"});
        declare(rate_, "learning_rate", "How far it moves; at 1 it becomes the parents' own").above(0).at_most(1);
        declare(negative_rate_, "negative_rate",
                "How much of the way from the worst member to the best the mean moves besides")
            .between(0, 1);
    }

    void start(Context context) {
        context_ = context;
        const Index length = context.space().length();
        mean_.setConstant(length, 0.5);
        variances_.setConstant(length, 1.0 / 12);
        if (form_ == Form::diagonal) return;
        context.require_memory(24.0 * length * length, text("the covariances of ", length, " genes"));
        covariance_ = variances_.asDiagonal();
    }

    void learn(Parents parents) {
        Eigen::MatrixXd points(mean_.size(), parents.size());
        for (Index parent = 0; parent < parents.size(); ++parent) to_unit(parents[parent], points.col(parent));
        const Eigen::VectorXd centre = points.rowwise().mean();
        const Eigen::VectorXd step = centre - mean_;
        points.colwise() -= centre;
        const double share = rate_ / parents.size();
        variances_ = (1 - rate_) * (variances_ + rate_ * step.cwiseAbs2()) + share * points.rowwise().squaredNorm();
        if (form_ == Form::full) {
            covariance_ = (1 - rate_) * (covariance_ + rate_ * step * step.transpose());
            covariance_.selfadjointView<Eigen::Lower>().rankUpdate(points, share);
        }
        mean_ += rate_ * step;
        if (negative_rate_ == 0) return;
        points.resize(mean_.size(), 2);
        to_unit(parents.pool()[best_row(parents.pool())], points.col(0));
        to_unit(parents.pool()[worst_row(parents.pool())], points.col(1));
        mean_ = (mean_ + negative_rate_ * (points.col(0) - points.col(1))).cwiseMax(0).cwiseMin(1);
    }

    void sample(Rows offspring, Random& random) const {
        const SpaceView space = offspring.space();
        Eigen::VectorXd scales = variances_.cwiseSqrt();
        // With fewer parents than genes the covariance is singular, which only the pivoting form can take.
        Eigen::LDLT<Eigen::MatrixXd> factors;
        if (form_ == Form::full) scales = factors.compute(covariance_).vectorD().cwiseMax(0).cwiseSqrt();
        const double cost = space.length() * (10 + (form_ == Form::full ? space.length() / 8.0 : 0));
        fill_in_blocks(context_, offspring, cost, random, [&](Rows block, Random& own) {
            Eigen::MatrixXd points(space.length(), block.size());
            own.normals({points.data(), static_cast<std::size_t>(points.size())});
            points = scales.asDiagonal() * points;
            if (form_ == Form::full)
                points = factors.transpositionsP().transpose() * (factors.matrixL() * points).eval();
            for (Index row = 0; row < block.size(); ++row) {
                for (Index gene = 0; gene < space.length(); ++gene)
                    block[row].numbers()[gene] =
                        space.nearest(gene, from_unit(space, gene, mean_[gene] + points(gene, row)));
            }
        });
    }

    std::string show(const std::string& format) const {
        return format == "json" ? json_normal(context_.space(), mean_, variances_.cwiseSqrt(), covariance_) : "";
    }

    void state(Archive& keep) { keep_numbers(keep, mean_, variances_, covariance_); }

private:
    enum class Form : std::uint8_t { diagonal, full };

    Form form_ = Form::diagonal;
    double rate_ = 1;
    double negative_rate_ = 0;

    Context context_;
    Eigen::VectorXd mean_, variances_;
    Eigen::MatrixXd covariance_;  ///< Only its lower half counts.
};

}  // namespace
}  // namespace plasmid

PLASMID_EXPORT(plasmid::Gaussian)
