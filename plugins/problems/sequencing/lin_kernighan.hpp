#pragma once

#include "cities.hpp"
#include "common/index_set.hpp"
#include "common/own_data.hpp"
#include "tour.hpp"

namespace plasmid {

/// Martin, Otto and Felten's chained Lin-Kernighan. A step makes some kicks, and has the gate score the tour.
class LinKernighan {
public:
    static constexpr About about{
        "lin-kernighan",
        "For a symmetric tsp: kick the tour, mend it by chains of edge exchanges, and keep it unless it is longer",
        spaces::permutation};

    void parameters(auto& declare) { declare(kicks_, "kicks", "In each step").between(1, 1e6); }

    void start(Context context) {
        context_ = context;
        cities_ = &OwnData<Cities>::of(context, "tsp");
        if (!cities_->symmetric()) throw BadInput("it needs distances that are the same both ways.");
        row_ = Population(context.space(), 0);
    }

    Phase step(Random& random) {
        if (nearest_.size() == 0) nearest_ = cities_->nearest(10);
        if (row_.size() == 0) {
            row_.resize(1);
            go_to_nearest(random);
            context_.evaluate(row_);
            // Every round trip through three cities has the same length.
            return cities_->size() < 4 ? Phase::finished : Phase::searching;
        }
        tour_.load(row_[0].items());
        waiting_.reset(tour_.size());
        // A long tour is mended piece by piece, so that the run has a good one early.
        for (const Index end = std::min(mended_ + 2000, tour_.size()); mended_ < end;) waiting_.assign(mended_++, true);
        mend();
        for (Index kick = 0; kick < kicks_ && mended_ == tour_.size(); ++kick) {
            tour_.forget();
            const Distance loss = bridge(random);
            if (mend() < loss) tour_.undo_to(0);
        }
        std::ranges::copy(tour_.cities(), row_[0].items().begin());
        context_.evaluate(row_);
        return Phase::searching;
    }

    PopulationView members() const { return row_; }
    void state(auto& keep) { keep(row_, mended_); }

private:
    using Distance = Cities::Distance;

    Distance distance(Index a, Index b) const { return (*cities_)(a, b); }

    void go_to_nearest(Random& random) {
        IndexSet left;
        left.fill(cities_->size());
        Index city = random.below(cities_->size());
        for (Index& place : row_[0].items()) {
            left.assign(place = city, false);
            const auto near = std::ranges::find_if(nearest_[place], [&](Index other) { return left.contains(other); });
            if (near != nearest_[place].end()) {
                city = *near;
            } else if (!left.members().empty()) {
                const auto some = left.members().first(std::min<std::size_t>(left.members().size(), 20'000));
                Distance least = std::numeric_limits<Distance>::max();
                for (const Index other : some) {
                    if (const Distance own = distance(place, other); own < least)
                        std::tie(least, city) = std::pair(own, other);
                }
            }
        }
    }

    /// Lets two neighbouring runs of cities change places, and returns what that adds.
    Distance bridge(Random& random) {
        const Index longest = std::min((tour_.size() - 2) / 2, Index{4} << random.below(7));
        const Index first = random.below(tour_.size());
        const Index second = first + 1 + random.below(longest);
        const Index third = second + 1 + random.below(longest);
        const auto [a, b, c, d, e, f] = [&](auto... places) {
            return std::array{tour_.cities()[places % tour_.size()]...};
        }(first, first + 1, second, second + 1, third, third + 1);
        tour_.exchange(a, b, e);
        tour_.exchange(a, e, d);
        tour_.exchange(e, c, b);
        for (const Index city : {a, b, c, d, e, f}) waiting_.assign(city, true);
        return distance(a, d) + distance(e, b) + distance(c, f) - distance(a, b) - distance(c, d) - distance(e, f);
    }

    /// Improves from each waiting city until none is left, and returns the gain.
    Distance mend() {
        Distance total = 0;
        while (!waiting_.members().empty()) {
            context_.poll();
            const Index city = waiting_.members().back();
            waiting_.assign(city, false);
            for (const bool forward : {true, false}) {
                const Index loose = tour_.beside(city, forward);
                total += chain(city, loose, distance(city, loose), 0);
            }
        }
        return total;
    }

    /// The edge from `anchor` to `loose` counts as cut, with `gain` in hand. Joins the loose end to a near city, which
    /// frees another end, and so on until closing the tour gains. Returns that gain, or 0 with the tour as it was.
    Distance chain(Index anchor, Index loose, Distance gain, Index depth) {
        constexpr std::array<Index, 12> breadths{5, 3, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1};
        const bool forward = tour_.next(anchor) == loose;
        struct Option {
            Distance gain;
            Index near, freed;
        };
        std::array<Option, 10> options{};
        std::size_t count = 0;
        for (const Index near : nearest_[loose]) {
            const Distance left = gain - distance(loose, near);
            if (left <= 0) break;
            const Index freed = tour_.beside(near, !forward);
            const std::pair<Index, Index> cut = std::minmax(near, freed);
            if (near != anchor && freed != loose && std::ranges::count(std::span(joined_).first(depth), cut) == 0)
                options[count++] = {left + distance(near, freed), near, freed};
        }
        for (Index tries = breadths[depth]; tries > 0 && count > 0; --tries) {
            const Option option = std::exchange(
                *std::ranges::max_element(std::span(options).first(count), {}, &Option::gain), options[count - 1]);
            --count;
            Distance won = option.gain - distance(option.freed, anchor);
            if (won <= 0 &&
                (depth + 1 == breadths.size() || option.gain <= distance(option.freed, nearest_[option.freed][0])))
                continue;
            const std::size_t before = tour_.exchanges();
            if (!tour_.exchange(anchor, loose, option.freed, won > 0 ? max_length : 1000)) continue;
            joined_[depth] = std::minmax(loose, option.near);
            if (won <= 0) won = chain(anchor, option.freed, option.gain, depth + 1);
            if (won > 0) {
                for (const Index city : {anchor, loose, option.near, option.freed}) waiting_.assign(city, true);
                return won;
            }
            tour_.undo_to(before);
        }
        return 0;
    }

    Index kicks_ = 20;

    Context context_;
    const Cities* cities_ = nullptr;
    Sets nearest_;
    Population row_;
    Index mended_ = 0;  ///< Cities from which the first tour has been improved.
    Tour tour_;
    IndexSet waiting_;
    std::array<std::pair<Index, Index>, 12> joined_{};  ///< By the chain so far, which must not cut them again.
};

}  // namespace plasmid
