#pragma once

#include "common/blocks.hpp"
#include "common/index_set.hpp"
#include "common/json.hpp"

/// Tsutsui's histogram models.
namespace plasmid {

/// How often the parents have each item in each row, which is a position or another item. Only those that occur are
/// stored, so the memory follows the parents and not the square of the length.
class Histogram {
public:
    /// list(row, add) calls add(item) for each occurrence in that row.
    template <class List>
    void build(Index length, const List& list) {
        rows_.resize(length);
        std::vector<Index> counts(length);
        for (Index row = 0; row < length; ++row) {
            rows_[row].clear();
            list(row, [&](Index item) {
                if (counts[item]++ == 0) rows_[row].push_back({item, 0});
            });
            for (Bar& bar : rows_[row]) bar.count = std::exchange(counts[bar.item], 0);
        }
    }

    /// Takes one of the items that are left, in proportion to its count plus the bias.
    Index take(Index row, double bias, IndexSet& left, Random& random) const {
        Index total = 0;
        for (const Bar& bar : rows_[row]) total += bar.count * static_cast<Index>(left.contains(bar.item));
        const double point = random.uniform() * (total + bias * static_cast<double>(left.members().size()));
        Index item = 0;
        if (point < total) {
            const Bar* bar = rows_[row].data();
            for (Index sum = 0; sum <= static_cast<Index>(point); ++bar)
                sum += bar->count * static_cast<Index>(left.contains(bar->item));
            item = bar[-1].item;
        } else {
            item = left.members()[random.below(left.members().size())];
        }
        left.assign(item, false);
        return item;
    }

    /// For each row, a list of [item, count].
    std::string json() const {
        return json_list(rows_.size(), [&](Index row) {
            return json_list(rows_[row].size(),
                             [&](Index i) { return text('[', rows_[row][i].item, ',', rows_[row][i].count, ']'); });
        });
    }

private:
    struct Bar {
        Index item, count;
    };
    std::vector<std::vector<Bar>> rows_;
};

/// An offspring is a copy of a parent, its template, with one segment between random cuts drawn anew.
class HistogramModel {
public:
    void parameters(auto& declare) {
        declare(cuts_, "cuts",
                "Cuts in the template, between two of which an offspring is drawn anew; 1 for no template")
            .between(1, 1000);
        declare(bias_, "bias", "Added to each count, as a share of the mean count").between(0, 1e6);
    }

    void start(Context context) { context_ = context; }
    std::string show(const std::string& format) const {
        return format == "json" ? text(R"({"histogram":)", histogram_.json(), '}') : "";
    }

protected:
    /// Calls redraw(items, count, left, random) for each offspring; it is to draw `count` items.
    template <class Redraw>
    void for_each_template(Parents parents, Rows offspring, Random& random, const Redraw& redraw) const {
        const Index length = parents.space().length();
        for (Index row = 0; row < offspring.size(); ++row) offspring[row].copy(parents[row % parents.size()]);
        fill_in_blocks(context_, offspring, 30.0 * length, random, [&](Rows block, Random& own) {
            IndexSet left;
            left.reset(length);
            for (Index row = 0; row < block.size(); ++row) {
                // A segment reaches from its own cut to the nearest of the others.
                Index count = length;
                for (Index cut = 1; cut < cuts_; ++cut) count = std::min(count, 1 + own.below(length));
                redraw(block[row].items(), std::min(std::max(count, Index{2}), length), left, own);
            }
        });
    }

    Histogram histogram_;
    double bias_ = 0.0002;

private:
    Index cuts_ = 4;
    Context context_;
};

class EdgeHistogram : public HistogramModel {
public:
    static constexpr About about{
        "edge-histogram", "Draw each next item as often as the parents have it beside the last", spaces::permutation};

    void parameters(auto& declare) {
        declare(symmetric_, "symmetric", "Count neighbours on both sides, as suits a tour; otherwise only followers");
        HistogramModel::parameters(declare);
    }

    void learn(Parents parents) {
        const Index length = parents.space().length();
        const std::size_t width = std::size_t{parents.size()} * (symmetric_ ? 2 : 1);
        neighbours_.resize(length * width);
        for (Index parent = 0; parent < parents.size(); ++parent) {
            const Integers tour = parents[parent];
            for (Index place = 0, last = tour.back(); place < length; last = tour[place++]) {
                neighbours_[last * width + parent] = tour[place];
                if (symmetric_) neighbours_[tour[place] * width + parents.size() + parent] = last;
            }
        }
        histogram_.build(length, [&](Index item, const auto& add) {
            std::ranges::for_each(std::span(neighbours_).subspan(item * width, width), add);
        });
        added_ = bias_ * static_cast<double>(width) / std::max(length - 1.0, 1.0);
    }

    void sample(Parents parents, Rows offspring, Random& random) const {
        for_each_template(
            parents, offspring, random, [&](std::span<Index> items, Index count, IndexSet& left, Random& own) {
                const auto length = static_cast<Index>(items.size());
                const auto wrapped = [length](Index place) { return place >= length ? place - length : place; };
                // The item before the segment stays, even if the segment would be everything.
                const Index before = own.below(length);
                count = std::min(count, length - 1);
                for (Index i = 1; i <= count; ++i) left.assign(items[wrapped(before + i)], true);
                for (Index i = 1, last = items[before]; i <= count; ++i)
                    items[wrapped(before + i)] = last = histogram_.take(last, added_, left, own);
            });
    }

private:
    bool symmetric_ = true;
    double added_ = 0;
    std::vector<Index> neighbours_;
};

struct NodeHistogram : HistogramModel {
    static constexpr About about{"node-histogram",
                                 "Fill positions in random order, with each item as often as the parents have it there",
                                 spaces::permutation};

    void learn(Parents parents) {
        histogram_.build(parents.space().length(), [&](Index place, const auto& add) {
            for (Index parent = 0; parent < parents.size(); ++parent) add(parents[parent].integers()[place]);
        });
    }

    void sample(Parents parents, Rows offspring, Random& random) const {
        const double added = bias_ * parents.size() / parents.space().length();
        for_each_template(parents, offspring, random,
                          [&](std::span<Index> items, Index count, IndexSet& left, Random& own) {
                              thread_local std::vector<Index> places;
                              set_to_range(places, static_cast<Index>(items.size()));
                              for (Index i = 0; i < count; ++i) {
                                  std::swap(places[i], places[i + own.below(places.size() - i)]);
                                  left.assign(items[places[i]], true);
                              }
                              for (const Index place : std::span(places).first(count))
                                  items[place] = histogram_.take(place, added, left, own);
                          });
    }
};

}  // namespace plasmid
