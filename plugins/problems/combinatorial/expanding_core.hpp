#pragma once

#include <bitset>

#include "common/ordering.hpp"
#include "knapsack.hpp"

namespace plasmid {

/// After Pisinger. With the items in order of profit for weight, the best packing differs from the greedy one mostly
/// near where that stops. Each step frees one more item there, and keeps the packings that could still win.
class ExpandingCore {
public:
    static constexpr About about{"expanding-core",
                                 "For the knapsack: dynamic programming over the items around where greed stops",
                                 spaces::bits};

    void start(Context context) {
        context_ = context;
        goods_ = &OwnData<Goods>::of(context, "knapsack");
        row_ = Population(context.space(), 1);
        for (Index item = 0; item < goods_->items.size(); ++item) {
            if (goods_->items[item].profit > 0) order_.push_back(item);
        }
        std::ranges::sort(order_, std::greater{}, [&](Index item) { return std::pair(worth(item), item); });
        Packing greedy{};
        for (; stop_ < order_.size() && !exceeds(greedy.weight + at(stop_).weight, goods_->capacity); ++stop_)
            greedy = {greedy.profit + at(stop_).profit, greedy.weight + at(stop_).weight, {}};
        packings_ = {best_ = greedy};
        low_ = high_ = stop_;
    }

    /// It finishes once the best is proven, and converges if it runs out of room before that.
    Phase step(Random& /*random*/) {
        if (freed_.size() < most_freed && packings_.size() < most_packings && high_ - low_ < order_.size()) {
            const bool adds = low_ == 0 || (high_ < order_.size() && freed_.size() % 2 == 0);
            free_item(adds ? high_++ : --low_, adds ? 1 : -1);
        }
        row_[0].clear();
        for (Index place = 0; place < stop_; ++place) row_[0].flip(order_[place]);
        for (std::size_t i = 0; i < freed_.size(); ++i) {
            if (best_.changed[i]) row_[0].flip(freed_[i]);
        }
        context_.evaluate(row_);
        if (packings_.empty() || high_ - low_ == order_.size()) return Phase::finished;
        return freed_.size() < most_freed && packings_.size() < most_packings ? Phase::searching : Phase::converged;
    }

    void state(auto& keep) { keep(low_, high_, freed_, packings_, best_); }

private:
    static constexpr std::size_t most_freed = 256;
    static constexpr std::size_t most_packings = 1'000'000;

    struct Packing {
        double profit, weight;
        std::bitset<most_freed> changed;  ///< From the greedy one, in the order of `freed_`.
    };

    const Goods::Item& at(Index place) const { return goods_->items[order_[place]]; }

    double worth(Index item) const {
        const auto [profit, weight] = goods_->items[item];
        return weight > 0 ? profit / weight : std::numeric_limits<double>::infinity();
    }

    /// Room is worth at most the next item to add, and excess costs at least the next to drop.
    bool could_win(const Packing& packing) const {
        const double room = goods_->capacity - packing.weight;
        if (!exceeds(packing.weight, goods_->capacity))
            return high_ < order_.size() &&
                   exceeds(packing.profit + std::max(room, 0.0) * worth(order_[high_]), best_.profit);
        return low_ > 0 && packing.profit + room * worth(order_[low_ - 1]) > best_.profit;
    }

    void free_item(Index place, double sign) {
        std::vector<Packing> changed = packings_;
        for (Packing& packing : changed) {
            packing.profit += sign * at(place).profit;
            packing.weight += sign * at(place).weight;
            packing.changed.set(freed_.size());
        }
        freed_.push_back(order_[place]);
        std::vector<Packing> both(2 * changed.size());
        std::ranges::merge(packings_, changed, both.begin(), [](const Packing& a, const Packing& b) {
            return std::pair(a.weight, b.profit) < std::pair(b.weight, a.profit);
        });
        packings_.clear();
        double richest = -std::numeric_limits<double>::infinity();
        for (const Packing& packing : both) {
            if (packing.profit <= richest) continue;  // A lighter one is worth as much.
            richest = packing.profit;
            if (packing.profit > best_.profit && !exceeds(packing.weight, goods_->capacity)) best_ = packing;
            packings_.push_back(packing);
        }
        std::erase_if(packings_, [&](const Packing& packing) { return !could_win(packing); });
    }

    Context context_;
    const Goods* goods_ = nullptr;
    Population row_;
    std::vector<Index> order_;
    Index stop_ = 0;            ///< The greedy packing has the items before this place.
    Index low_ = 0, high_ = 0;  ///< Those between these are free.
    std::vector<Index> freed_;
    std::vector<Packing> packings_;  ///< By weight.
    Packing best_{};
};

}  // namespace plasmid
