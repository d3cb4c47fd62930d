#include <Eigen/Core>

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
        if (form_ == Form::diagonal || !keeps_covariance()) return;
        require_room();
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
        if (form_ == Form::full) learn_root(points * std::sqrt(share), step);
        mean_ += rate_ * step;
        if (negative_rate_ == 0) return;
        points.resize(mean_.size(), 2);
        to_unit(parents.pool()[best_row(parents.pool())], points.col(0));
        to_unit(parents.pool()[worst_row(parents.pool())], points.col(1));
        mean_ = (mean_ + negative_rate_ * (points.col(0) - points.col(1))).cwiseMax(0).cwiseMin(1);
    }

    void sample(Rows offspring, Random& random) const {
        const SpaceView space = offspring.space();
        const bool full = root_.size() > 0;
        const Eigen::VectorXd scales = variances_.cwiseSqrt();
        const double cost = space.length() * (10 + static_cast<double>(root_.cols()) / 8);
        fill_in_blocks(context_, offspring, cost, random, [&](Rows block, Random& own) {
            Eigen::MatrixXd points(full ? root_.cols() : scales.size(), block.size());
            own.normals({points.data(), static_cast<std::size_t>(points.size())});
            points = full ? (root_ * points).eval() : (scales.asDiagonal() * points).eval();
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

    /// For the next generation, or to show it.
    bool keeps_covariance() const { return rate_ < 1 || mean_.size() <= 1000; }

    void require_room() const {
        const Index length = context_.space().length();
        context_.require_memory(24.0 * length * length, text("the covariances of ", length, " genes"));
    }

    /// With no past and fewer parents than genes, their offsets from the mean are a root as they stand.
    void learn_root(const Eigen::MatrixXd& offsets, const Eigen::VectorXd& step) {
        const Eigen::Index length = offsets.rows();
        const bool is_root = rate_ == 1 && offsets.cols() < length;
        if (is_root) root_ = offsets;
        if (is_root && !keeps_covariance()) return;
        if (rate_ == 1) {
            require_room();
            covariance_.setZero(length, length);
        } else {
            covariance_ = (1 - rate_) * (covariance_ + rate_ * step * step.transpose());
        }
        for (Eigen::Index first = 0; first < offsets.cols(); first += 64) {
            context_.poll();
            covariance_.selfadjointView<Eigen::Lower>().rankUpdate(
                offsets.middleCols(first, std::min<Eigen::Index>(64, offsets.cols() - first)));
        }
        if (!is_root) factorize();
        if (!keeps_covariance()) covariance_.resize(0, 0);
    }

    /// Cholesky's method, a column at a time so that a time limit holds. A gene that those before it decide gets none.
    void factorize() {
        const Eigen::Index length = covariance_.rows();
        root_.setZero(length, length);
        for (Eigen::Index gene = 0; gene < length; ++gene) {
            context_.poll();
            const Eigen::Index rest = length - gene;
            const Eigen::VectorXd column = covariance_.col(gene).tail(rest) -
                                           root_.bottomLeftCorner(rest, gene) * root_.row(gene).head(gene).transpose();
            if (column[0] > 1e-12 * covariance_(gene, gene)) root_.col(gene).tail(rest) = column / std::sqrt(column[0]);
        }
    }

    Form form_ = Form::diagonal;
    double rate_ = 1;
    double negative_rate_ = 0;

    Context context_;
    Eigen::VectorXd mean_, variances_;
    Eigen::MatrixXd covariance_;  ///< Only its lower half counts.
    Eigen::MatrixXd root_;        ///< Times its transpose, that is the covariance. Each `learn` makes it anew.
};

}  // namespace
}  // namespace plasmid

PLASMID_EXPORT(plasmid::Gaussian)
