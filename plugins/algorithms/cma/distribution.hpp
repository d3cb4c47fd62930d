#pragma once

#include <Eigen/Eigenvalues>

#include "common/unit_cube.hpp"

namespace plasmid {

/// The distribution of CMA-ES and its update with negative weights, as in Hansen's tutorial of 2016, whose names it
/// uses. The diagonal form is Ros and Hansen's.
class CmaDistribution {
public:
    CmaDistribution() = default;

    CmaDistribution(Index length, Index samples, bool diagonal, double step)
        : n_(length), diagonal_(diagonal), sigma_(step), weights_(samples), z_(length, samples) {
        mu_ = samples / 2;
        for (Index i = 0; i < samples; ++i) weights_[i] = portable::log((samples + 1) / 2.0) - portable::log(i + 1.0);
        auto best = weights_.head(mu_);
        auto worst = weights_.tail(samples - mu_);
        best /= best.sum();
        mu_eff_ = 1 / best.squaredNorm();
        c_sigma_ = (mu_eff_ + 2) / (n_ + mu_eff_ + 5);
        damping_ = 1 + 2 * std::max(0.0, std::sqrt((mu_eff_ - 1) / (n_ + 1)) - 1) + c_sigma_;
        c_c_ = (4 + mu_eff_ / n_) / (n_ + 4 + 2 * mu_eff_ / n_);
        const double haste = diagonal ? (n_ + 2) / 3 : 1;
        c_1_ = std::min(0.5, haste * 2 / ((n_ + 1.3) * (n_ + 1.3) + mu_eff_));
        c_mu_ = std::min(1 - c_1_, haste * 2 * (0.25 + mu_eff_ - 2 + 1 / mu_eff_) / ((n_ + 2) * (n_ + 2) + mu_eff_));
        const double worst_eff = worst.sum() * worst.sum() / worst.squaredNorm();
        worst *= std::min({1 + c_1_ / c_mu_, 1 + 2 * worst_eff / (mu_eff_ + 2), (1 - c_1_ - c_mu_) / (n_ * c_mu_)}) /
                 -worst.sum();

        mean.setZero(length);
        p_sigma_ = p_c_ = mean;
        variances_.setOnes(length);
        axes_ = variances_;
        if (!diagonal) basis_ = covariance_.setIdentity(length, length);
    }

    Eigen::VectorXd mean;

    Eigen::VectorXd deviations() const { return sigma_ * variances_.cwiseSqrt(); }
    const Eigen::MatrixXd& covariance() const { return covariance_; }

    /// Whether rounding has caught up with it, or it has run away.
    bool spent() const {
        const double longest = sigma_ * axes_.maxCoeff();
        const bool sound =
            longest > 1e-15 && longest < 1e3 && axes_.minCoeff() > (diagonal_ ? 1e-30 : 1e-7) * axes_.maxCoeff();
        return !sound;
    }

    /// Draws the samples, as columns: how far each lies from the mean.
    Eigen::MatrixXd sample(Random& random) {
        random.normals({z_.data(), static_cast<std::size_t>(z_.size())});
        y_ = axes_.asDiagonal() * z_;
        if (!diagonal_) y_ = basis_ * y_;
        return sigma_ * y_;
    }

    /// Learns from the last samples, given from the best to the worst. Returns the step for the mean to take.
    Eigen::VectorXd update(std::span<const Index> order) {
        Eigen::VectorXd positive = Eigen::VectorXd::Zero(weights_.size());
        Eigen::VectorXd all(weights_.size());
        for (Index rank = 0; rank < order.size(); ++rank) {
            const Index i = order[rank];
            if (rank < mu_) positive[i] = weights_[rank];
            all[i] = c_mu_ * weights_[rank] * (rank < mu_ ? 1 : n_ / std::max(z_.col(i).squaredNorm(), 1e-12));
        }
        const Eigen::VectorXd y_w = y_ * positive;
        Eigen::VectorXd z_w = z_ * positive;
        if (!diagonal_) z_w = basis_ * z_w;

        ++generation_;
        p_sigma_ = (1 - c_sigma_) * p_sigma_ + std::sqrt(c_sigma_ * (2 - c_sigma_) * mu_eff_) * z_w;
        const double stride = p_sigma_.norm() / (std::sqrt(n_) * (1 - 1 / (4 * n_) + 1 / (21 * n_ * n_)));
        const bool steady = stride / std::sqrt(1 - portable::pow(1 - c_sigma_, 2 * generation_)) < 1.4 + 2 / (n_ + 1);
        p_c_ = (1 - c_c_) * p_c_ + (steady ? std::sqrt(c_c_ * (2 - c_c_) * mu_eff_) : 0) * y_w;

        const double kept = 1 + (steady ? 0 : c_1_ * c_c_ * (2 - c_c_)) - c_1_ - c_mu_ * weights_.sum();
        if (diagonal_) {
            variances_ = (kept * variances_ + c_1_ * p_c_.cwiseAbs2() + y_.cwiseAbs2() * all).cwiseMax(0);
            axes_ = variances_.cwiseSqrt();
        } else {
            covariance_ *= kept;
            covariance_.noalias() += (c_1_ * p_c_) * p_c_.transpose();
            covariance_.noalias() += (y_ * all.asDiagonal()).eval() * y_.transpose();
            variances_ = covariance_.diagonal().cwiseMax(0);
            if (generation_ - decomposed_ > 0.5 / (n_ * (c_1_ + c_mu_))) decompose();
        }
        return std::exchange(sigma_, sigma_ * portable::exp(std::min(1.0, c_sigma_ / damping_ * (stride - 1)))) * y_w;
    }

    void state(Archive& keep) {
        keep(sigma_, generation_, decomposed_);
        keep_numbers(keep, mean, p_sigma_, p_c_, variances_, axes_, covariance_, basis_);
    }

private:
    void decompose() {
        const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(covariance_);
        basis_ = solver.eigenvectors();
        axes_ = solver.eigenvalues().cwiseMax(0).cwiseSqrt();
        decomposed_ = generation_;
    }

    double n_ = 0;
    bool diagonal_ = false;
    double sigma_ = 0;
    Eigen::VectorXd weights_;
    Index mu_ = 0;
    double mu_eff_ = 0, c_sigma_ = 0, damping_ = 0, c_c_ = 0, c_1_ = 0, c_mu_ = 0;

    double generation_ = 0, decomposed_ = 0;
    Eigen::VectorXd p_sigma_, p_c_, variances_, axes_;
    Eigen::MatrixXd covariance_, basis_, z_, y_;
};

}  // namespace plasmid
