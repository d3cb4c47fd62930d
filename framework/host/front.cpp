#include "host/front.hpp"

#include <algorithm>
#include <numeric>

namespace plasmid {
namespace {

bool covers(std::span<const double> own, std::span<const double> other) {
    return std::ranges::equal(own, other, [](double a, double b) { return !exceeds(b, a); });
}

bool comes_before(std::span<const double> a, std::span<const double> b) {
    return std::ranges::lexicographical_compare(b, a);
}

}  // namespace

bool Front::offer(PopulationView rows, Index row) {
    const double violation = rows.score(row).violation;
    if (rows_.size() > 0 && violation != rows_.violation(0)) {
        if (violation > rows_.violation(0)) return false;
        rows_.resize(0);
        order_.clear();
    }
    const std::span<const double> values = rows.values(row);
    const bool staircase = values.size() == 2;
    const auto as_good = [&](Index member) { return !exceeds(values[0], rows_.score(member).value); };
    auto place = static_cast<std::size_t>(std::ranges::partition_point(order_, as_good) - order_.begin());
    for (std::size_t above = place; above > 0; above = staircase ? 0 : above - 1) {
        if (covers(rows_.values(order_[above - 1]), values)) return false;
    }
    while (place > 0 && !exceeds(rows_.score(order_[place - 1]).value, values[0])) --place;
    while (place < order_.size()) {
        if (covers(values, rows_.values(order_[place]))) {
            remove(place);
        } else {
            place = staircase ? order_.size() : place + 1;
        }
    }
    order_.insert(place_of(values), rows_.size());
    rows_.push_back(rows, row);
    if (rows_.size() > most) thin();
    return true;
}

std::vector<Index>::iterator Front::place_of(std::span<const double> values) {
    return std::ranges::partition_point(order_,
                                        [&](Index member) { return comes_before(rows_.values(member), values); });
}

void Front::remove(std::size_t place) {
    const Index hole = order_[place];
    const Index last = rows_.size() - 1;
    *place_of(rows_.values(last)) = hole;
    rows_.copy(hole, rows_, last);
    rows_.resize(last);
    order_.erase(order_.begin() + static_cast<std::ptrdiff_t>(place));
}

void Front::thin() {
    std::vector<double> steps(order_.size());
    std::vector<Index> extremes;
    for (Index objective = 0; objective < rows_.space().objectives(); ++objective) {
        const auto value = [&](Index row) { return rows_.values(row)[objective] / 2; };  // Halves never overflow.
        const auto [worst, best] = std::ranges::minmax(order_, {}, value);
        extremes.push_back(best);
        for (std::size_t place = 1; place < order_.size() && value(best) > value(worst); ++place)
            steps[place] += std::abs(value(order_[place]) - value(order_[place - 1])) / (value(best) - value(worst));
    }
    const double spacing = std::accumulate(steps.begin(), steps.end(), 0.0) / (most / 2.0);
    Population kept(rows_.space(), 0);
    double walked = 0;
    for (std::size_t place = 0; place < order_.size(); ++place) {
        walked += steps[place];
        if (walked < spacing && std::ranges::count(extremes, order_[place]) == 0) continue;
        walked = 0;
        kept.push_back(rows_, order_[place]);
    }
    rows_ = std::move(kept);
    order_.resize(rows_.size());
    std::iota(order_.begin(), order_.end(), 0);
}

Population Front::sorted() const {
    Population copy(rows_.space(), 0);
    for (const Index row : order_) copy.push_back(rows_, row);
    return copy;
}

void Front::state(Archive& keep) {
    keep(rows_);
    order_.resize(rows_.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::sort(order_, [&](Index a, Index b) { return comes_before(rows_.values(a), rows_.values(b)); });
}

}  // namespace plasmid
