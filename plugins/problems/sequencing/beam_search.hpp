#pragma once

#include <numeric>

#include "common/own_data.hpp"
#include "shop.hpp"

namespace plasmid {

/// After Libralesso, Focke, Secardin and Jost. A step is one beam, twice as wide as the last.
class BeamSearch {
public:
    static constexpr About about{
        "beam-search", "For the flow shop: build many orders from both ends at once, and keep the most promising",
        spaces::permutation};

    void parameters(auto& declare) {
        declare(megabytes_, "megabytes", "The beam stops growing before it would exceed this").between(1, 1e6);
    }

    void start(Context context) {
        context_ = context;
        shop_ = &OwnData<Shop>::of(context, "flowshop");
        machines_ = shop_->machines;
        row_ = Population(context.space(), 1);
        std::iota(row_[0].items().begin(), row_[0].items().end(), 0);
        ends_.resize(machines_);
    }

    /// It finishes if a beam had room for every order that could win, and converges once it cannot grow.
    Phase step(Random& /*random*/) {
        Beam beam{{0}, std::vector<Time>(parts * machines_), {row_[0].items().begin(), row_[0].items().end()}};
        for (std::size_t i = 0; i < shop_->times.size(); ++i)
            beam.times[left * machines_ + i % machines_] += shop_->times[i];
        bool complete = true;
        for (Index placed = 0; placed < shop_->jobs && !beam.fronts.empty(); ++placed) {
            children_.clear();
            cutoff_ = std::numeric_limits<double>::infinity();
            for (Index node = 0; node < beam.fronts.size(); ++node) branch(beam, node, placed);
            narrow();
            complete = complete && std::isinf(cutoff_);
            beam = descend(beam, placed);
        }
        // With no jobs left, the guide is the makespan.
        if (!beam.fronts.empty()) {
            const auto best = std::ranges::min_element(children_) - children_.begin();
            std::copy_n(beam.orders.begin() + best * shop_->jobs, shop_->jobs, row_[0].items().begin());
        }
        context_.evaluate(row_);
        shortest_ = static_cast<Time>(-row_.score(0).value);
        const double node_bytes =
            2 * (static_cast<double>(parts * machines_ * sizeof(Time) + sizeof(Child)) + 4.0 * shop_->jobs);
        if (complete) return Phase::finished;
        if (2.0 * width_ * node_bytes > megabytes_ * 1e6) return Phase::converged;
        width_ *= 2;
        return Phase::searching;
    }

    void state(auto& keep) { keep(row_, width_, shortest_); }

private:
    /// For each machine: when the front ends and how long the back takes, the idle time in each, and the work left.
    enum Part : std::size_t { front, back, front_idle, back_idle, left, parts };

    /// Orders that are fixed at both ends.
    struct Beam {
        std::vector<Index> fronts;  ///< Jobs fixed at the front.
        std::vector<Time> times;
        std::vector<Index> orders;
    };

    struct Child {
        double guide;
        Index node, place;
        std::size_t side;
        auto operator<=>(const Child&) const = default;
    };

    /// Puts the job at one side, leaves that side's times in `ends_`, and returns a lower bound on the makespan.
    Time extend(const Time* times, Index job, std::size_t side) {
        side == front ? shop_->append(times, job, ends_.data()) : shop_->prepend(times + machines_, job, ends_.data());
        const Time* other = times + (1 - side) * machines_;
        const Time* work = times + left * machines_;
        const Time* own = shop_->of(job);
        Time bound = 0;
        for (std::size_t machine = 0; machine < machines_; ++machine)
            bound = std::max(bound, ends_[machine] + work[machine] - own[machine] + other[machine]);
        return bound;
    }

    Time idle_after(const Time* times, Index job, std::size_t side, std::size_t machine) const {
        return times[(front_idle + side) * machines_ + machine] + ends_[machine] - shop_->of(job)[machine] -
               times[side * machines_ + machine];
    }

    /// At the side where fewer children could win, or else where their bounds are higher.
    void branch(const Beam& beam, Index node, Index placed) {
        context_.poll();
        const Time* times = &beam.times[node * parts * machines_];
        const Index* order = &beam.orders[std::size_t{node} * shop_->jobs];
        const Index first = beam.fronts[node];
        const Index end = first + shop_->jobs - placed;
        std::array<std::pair<Index, Time>, 2> choice{};
        for (const std::size_t side : {front, back}) {
            for (Index place = first; place < end; ++place) {
                const Time bound = extend(times, order[place], side);
                if (bound < shortest_) choice[side] = {choice[side].first + 1, choice[side].second - bound};
            }
        }
        const std::size_t side = choice[front] <= choice[back] ? front : back;
        const auto share = [](Time idle, Time span) {
            return span == 0 ? 1 : static_cast<double>(idle) / static_cast<double>(span);
        };
        double other_idle = 0;
        for (std::size_t machine = 0; machine < machines_; ++machine)
            other_idle +=
                share(times[(back_idle - side) * machines_ + machine], times[(1 - side) * machines_ + machine]);
        const double done = (placed + 1.0) / shop_->jobs;
        for (Index place = first; place < end; ++place) {
            const Time bound = extend(times, order[place], side);
            if (bound >= shortest_) continue;
            double idle = other_idle;
            for (std::size_t machine = 0; machine < machines_; ++machine)
                idle += share(idle_after(times, order[place], side, machine), ends_[machine]);
            // Early on the bound says little, so the idle time counts more.
            const double guide = static_cast<double>(bound) * (done + (1 - done) * 0.1 * idle / shop_->machines);
            if (guide < cutoff_) children_.push_back({guide, node, place, side});
        }
        if (children_.size() > std::size_t{2} * width_) narrow();
    }

    void narrow() {
        if (children_.size() <= width_) return;
        std::ranges::nth_element(children_, children_.begin() + width_);
        cutoff_ = children_[width_].guide;
        children_.resize(width_);
    }

    Beam descend(const Beam& beam, Index placed) {
        std::ranges::sort(children_, {}, [](const Child& child) { return std::pair(child.node, child.place); });
        Beam next;
        next.times.resize(children_.size() * parts * machines_);
        next.orders.resize(children_.size() * shop_->jobs);
        for (const auto& [guide, node, place, side] : children_) {
            const Time* before = &beam.times[node * parts * machines_];
            Time* times = &next.times[next.fronts.size() * parts * machines_];
            Index* order = &next.orders[next.fronts.size() * shop_->jobs];
            std::copy_n(before, parts * machines_, times);
            std::copy_n(&beam.orders[std::size_t{node} * shop_->jobs], shop_->jobs, order);
            const Index job = order[place];
            extend(before, job, side);
            for (std::size_t machine = 0; machine < machines_; ++machine) {
                times[(front_idle + side) * machines_ + machine] = idle_after(before, job, side, machine);
                times[side * machines_ + machine] = ends_[machine];
                times[left * machines_ + machine] -= shop_->of(job)[machine];
            }
            const Index first = beam.fronts[node];
            std::swap(order[place], order[side == front ? first : first + shop_->jobs - placed - 1]);
            next.fronts.push_back(side == front ? first + 1 : first);
        }
        return next;
    }

    double megabytes_ = 500;

    Context context_;
    const Shop* shop_ = nullptr;
    std::size_t machines_ = 0;
    Population row_;  ///< The best order so far.
    Time shortest_ = std::numeric_limits<Time>::max();
    Index width_ = 1;
    std::vector<Child> children_;
    double cutoff_ = 0;
    std::vector<Time> ends_;
};

}  // namespace plasmid
