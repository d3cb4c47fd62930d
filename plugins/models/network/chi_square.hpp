#pragma once

#include <boost/math/special_functions/gamma.hpp>
#include <map>
#include <mutex>
#include <numeric>
#include <plasmid/random.hpp>
#include <span>

namespace plasmid {

/// Pearson's statistic for the independence of two genes. Those of separate tables add up.
struct ChiSquare {
    double statistic = 0;
    std::uint64_t freedom = 0;

    /// A table of counts, in rows of `width`. Values that never occur give no freedom.
    void add(std::span<const Index> joint, std::size_t width) {
        if (joint.size() == 4 && width == 2) return add_bits(joint[0], joint[1], joint[2], joint[3]);
        // The sum of (observed - expected)^2 / expected is N times that of observed^2 / (row sum * column sum), less N.
        thread_local std::vector<double> columns;
        columns.assign(2 * width, 0);
        const std::span sums(columns.data(), width);
        const std::span squares(columns.data() + width, width);
        double total = 0;
        std::uint64_t rows = 0;
        for (std::size_t first = 0; first < joint.size(); first += width) {
            const std::span row = joint.subspan(first, width);
            const Index across = std::accumulate(row.begin(), row.end(), Index{0});
            if (across == 0) continue;
            total += across;
            ++rows;
            const double share = 1.0 / across;
            for (std::size_t i = 0; i < width; ++i) {
                sums[i] += row[i];
                squares[i] += share * row[i] * row[i];
            }
        }
        if (rows < 2) return;
        double sum = 0;
        for (std::size_t i = 0; i < width; ++i) sum += squares[i] / std::max(sums[i], 1.0);
        statistic += std::max(total * (sum - 1), 0.0);
        freedom += (rows - 1) * (width - static_cast<std::size_t>(std::ranges::count(sums, 0)) - 1);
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
