#pragma once

#include <boost/math/special_functions/gamma.hpp>
#include <map>
#include <mutex>
#include <plasmid/random.hpp>

namespace plasmid {

/// Pearson's statistic for the independence of two genes. Those of separate tables add up.
struct ChiSquare {
    double statistic = 0;
    std::uint64_t freedom = 0;

    /// A table of counts, in rows of `width`. Values that never occur give no freedom.
    void add(std::span<const Index> joint, std::size_t width) {
        if (joint.size() == 4 && width == 2) return add_bits(joint[0], joint[1], joint[2], joint[3]);
        std::vector<double> across(joint.size() / width);
        std::vector<double> down(width);
        double total = 0;
        for (std::size_t i = 0; i < joint.size(); ++i) {
            across[i / width] += joint[i];
            down[i % width] += joint[i];
            total += joint[i];
        }
        if (total == 0) return;
        for (std::size_t i = 0; i < joint.size(); ++i) {
            const double expected = across[i / width] * down[i % width] / total;
            if (expected > 0) statistic += (joint[i] - expected) * (joint[i] - expected) / expected;
        }
        const auto free_values = [](const std::vector<double>& sums) {
            return sums.size() - static_cast<std::size_t>(std::ranges::count(sums, 0)) - 1;
        };
        freedom += free_values(across) * free_values(down);
    }

private:
    void add_bits(double a, double b, double c, double d) {
        const double margins = (a + b) * (c + d) * (a + c) * (b + d);
        if (margins == 0) return;
        statistic += (a + b + c + d) * (a * d - b * c) * (a * d - b * c) / margins;
        ++freedom;
    }
};

/// Any thread may use it.
class IndependenceTest {
public:
    explicit IndependenceTest(double significance) : significance_(significance), limit_for_one_(limit(1)) {}

    /// The statistic over its critical value: two genes count as dependent from 1 up.
    double strength(ChiSquare test) const {
        if (test.freedom <= 1) return test.statistic / limit_for_one_;
        const std::scoped_lock lock(mutex_);
        double& known = limits_[test.freedom];
        if (known == 0) known = limit(test.freedom);
        return test.statistic / known;
    }

    /// The same, as a measure of pairs.
    auto measure(SpaceView space) const {
        return [this, space](Index /*a*/, Index b, const auto& joint) {
            ChiSquare test;
            test.add(joint, space.cardinality(b));
            return strength(test);
        };
    }

private:
    /// Rounded, so that the last bits of a platform's mathematics change nothing.
    double limit(std::uint64_t freedom) const {
        using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
        return static_cast<float>(
            2 * boost::math::gamma_q_inv(static_cast<double>(freedom) / 2, significance_, InDoubles()));
    }

    double significance_, limit_for_one_;
    mutable std::mutex mutex_;
    mutable std::map<std::uint64_t, double> limits_;
};

}  // namespace plasmid
