#pragma once

#include <numeric>

#include "order.hpp"

namespace plasmid::packing {

/// A cost that no plan for all boxes can beat.
class LowerBound {
public:
    explicit LowerBound(const Order& order) : order_(order) {
        for (const Item& item : order.items) {
            if (!item.misfit.empty()) continue;
            items_.push_back(&item);
            volume_ += volume_of(item.size) * item.quantity;
            weight_ += static_cast<double>(item.weight) * item.quantity;
        }
        if (order.one_type()) {
            bins_ = fewest_bins(order.bins[0]);
            cost_ = bins_ * order.bins[0].cost;
        } else {
            counts_.resize(order.bins.size());
            cover(0, 0, volume_, weight_);
        }
    }

    /// Infinite if the bins of several types cannot hold it all.
    double cost() const { return cost_; }

    /// The value at which a search may stop.
    double target() const {
        double room = 0;
        for (const BinType& bin : order_.bins) room += volume_of(bin.size) * bin.count;
        if (volume_ > room) return order_.value({}, volume_ - room);
        if (order_.one_type()) return std::min<double>(bins_, order_.bins[0].count);
        return std::isfinite(cost_) ? cost_ : 0;
    }

private:
    static constexpr double slack = 1 - 1e-11;

    /// A dual feasible function, after Fekete and Schepers: sides that fit in a row still do once it has scaled them.
    struct Scaling {
        std::int64_t parts = 0;  ///< Rounds down to multiples of 1 / parts, unless the side is a whole share.
        Length least = 0;        ///< Drops sides below this, and widens those that leave less.

        double operator()(Length side, Length bin) const {
            if (side > bin - least) return 1;
            if (side < least) return 0;
            const std::int64_t shares = (parts + 1) * side / bin;
            if (parts == 0 || shares * bin == (parts + 1) * side) return static_cast<double>(side) / bin;
            return static_cast<double>(shares) / static_cast<double>(parts);
        }
    };

    std::vector<Scaling> scalings(const BinType& bin, std::size_t axis, std::size_t most) const {
        std::vector<Scaling> list{{}, {1}, {2}, {3}, {4}, {5}};
        std::vector<Length> sides;
        for (const Item* item : items_) {
            for (const Size shape : item->shapes)
                sides.push_back(std::min(shape[axis], bin.size[axis] - shape[axis] + 1));
        }
        std::erase_if(sides, [&](Length side) { return side < 2 || side > bin.size[axis] / 2; });
        std::ranges::sort(sides);
        sides.erase(std::unique(sides.begin(), sides.end()), sides.end());
        const std::size_t taken = std::min(sides.size(), most - std::min(most, list.size()));
        for (std::size_t i = 1; i <= taken; ++i) list.push_back({0, sides[i * sides.size() / taken - 1]});
        list.resize(std::min(list.size(), most));
        return list;
    }

    double fewest_bins(const BinType& bin) const {
        std::vector<Size> shapes;
        std::vector<std::size_t> ends;
        for (const Item* item : items_) {
            std::ranges::copy_if(item->shapes, std::back_inserter(shapes),
                                 [&](Size shape) { return std::ranges::equal(shape, bin.size, std::less_equal{}); });
            ends.push_back(shapes.size());
        }
        std::size_t most = 20;
        while (most > 2 && most * most * most * shapes.size() > 4'000'000) --most;
        std::array<std::vector<std::vector<double>>, 3> scaled;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (const Scaling scaling : scalings(bin, axis, most))
                std::ranges::transform(shapes, std::back_inserter(scaled[axis].emplace_back()),
                                       [&](Size shape) { return scaling(shape[axis], bin.size[axis]); });
        }
        double need = std::max(weight_ / static_cast<double>(bin.max_weight), items_.empty() ? 0.0 : 1.0);
        for (const auto& x : scaled[0]) {
            for (const auto& y : scaled[1]) {
                for (const auto& z : scaled[2]) need = std::max(need, scaled_volume(x, y, z, ends));
            }
        }
        return std::ceil(need * slack);
    }

    /// Each box counts as it lies best.
    double scaled_volume(std::span<const double> x, std::span<const double> y, std::span<const double> z,
                         std::span<const std::size_t> ends) const {
        double sum = 0;
        std::size_t shape = 0;
        for (std::size_t item = 0; item < items_.size(); ++item) {
            double least = std::numeric_limits<double>::infinity();
            for (; shape < ends[item]; ++shape) least = std::min(least, x[shape] * y[shape] * z[shape]);
            sum += least * items_[item]->quantity;
        }
        return sum;
    }

    /// The cheapest bins with room for the volume and the weight, among which each box has one that takes it. Where
    /// there are too many choices, a branch counts with its bound.
    void cover(std::size_t type, double cost, double volume, double weight) {
        const bool enough = volume <= volume_ * (1 - slack) && weight <= weight_ * (1 - slack);
        if (enough && each_has_a_bin()) cost_ = std::min(cost_, cost);
        double least = std::numeric_limits<double>::infinity();
        for (const BinType& bin : std::span(order_.bins).subspan(type))
            least = std::min(least, bin.cost * std::max(volume, 0.0) / volume_of(bin.size));
        if (cost + least >= cost_) return;
        if (++effort_ > 2'000'000) {
            cost_ = cost + least;
            return;
        }
        const BinType& bin = order_.bins[type];
        const auto room = static_cast<double>(bin.max_weight);
        const double wanted = std::ceil(std::max({volume / volume_of(bin.size), weight / room, 1.0}));
        for (auto count = static_cast<Index>(std::min<double>(wanted, bin.count)) + 1; count-- > 0; ++effort_) {
            counts_[type] = count;
            cover(type + 1, cost + count * bin.cost, volume - count * volume_of(bin.size), weight - count * room);
        }
    }

    bool each_has_a_bin() {
        return std::ranges::all_of(items_, [&](const Item* item) {
            ++effort_;
            for (std::size_t type = 0; type < counts_.size(); ++type) {
                if (counts_[type] > 0 && order_.bins[type].takes(*item)) return true;
            }
            return false;
        });
    }

    const Order& order_;
    std::vector<const Item*> items_;
    double volume_ = 0;
    double weight_ = 0;
    double bins_ = 0;
    double cost_ = std::numeric_limits<double>::infinity();
    std::vector<Index> counts_;
    std::uint64_t effort_ = 0;
};

}  // namespace plasmid::packing
