#pragma once

#include <plasmid/picture.hpp>

#include "common/own_data.hpp"
#include "tsplib.hpp"

namespace plasmid {

class Tsp {
public:
    static constexpr About about{
        .name = "tsp", .summary = "Minimise the length of a round trip through all cities", .thread_safe = true};

    using Extensions = List<OwnData<Cities>>;

    void parameters(auto& declare) {
        declare(file_, "file", "A TSPLIB file of type TSP or ATSP, with coordinates or a matrix");
        declare(instance_, "instance", "A TSPLIB file has only one").between(1, 1);
    }

    Task define() {
        cities_ = TsplibReader(file_).read();
        return {Space::permutation(cities_.size()), Goal::minimize, std::nullopt,
                text(cities_.size(), " cities", cities_.symmetric() ? "" : ", asymmetric")};
    }

    double evaluate(Permutation tour) const {
        Cities::Distance length = 0;
        Index last = tour.back();
        for (const Index city : tour) length += cities_(std::exchange(last, city), city);
        return static_cast<double>(length);
    }

    /// Only cities with coordinates have one.
    std::string picture(Permutation tour) const {
        if (!cities_.has_places() || tour.size() > 100'000) return "";
        std::vector<picture::Point> places;
        for (const Index city : tour) places.push_back(cities_.on_map(city));
        places.push_back(places[0]);
        picture::View view(text("A tour of length ", evaluate(tour)));
        view.line(places, {0});
        for (Index place = 0; place < tour.size() && tour.size() <= 2000; ++place)
            view.dots({&places[place], 1}, {picture::Style::ink, text("City ", tour[place] + 1)});
        return picture::of(view);
    }

    const Cities& own_data() const { return cities_; }
    std::string recommend() const { return cities_.symmetric() ? "lin-kernighan" : ""; }

    /// Its advice is the moves that bring a city beside one of its nearest.
    class Detours {
    public:
        explicit Detours(const Tsp& problem) : problem_(problem), count_(problem.cities_.size()), places_(count_) {}

        void load(Permutation tour) {
            length_ = problem_.evaluate(tour);
            for (Index place = 0; place < count_; ++place) places_[tour[place]] = place;
        }

        double score(Permutation tour, Move move) const { return length_ + static_cast<double>(change(tour, move)); }

        double commit(Permutation tour, Move move) {
            const auto [low, high] = std::minmax(move.first, move.second);
            if (move.type == PLASMID_SWAP) {
                std::swap(places_[tour[low]], places_[tour[high]]);
            } else {
                for (Index place = low; place <= high; ++place) places_[tour[origin(move, place)]] = place;
            }
            return length_ = score(tour, move);
        }

        bool suggest(Permutation tour, Index place, std::vector<Move>& moves) {
            if (nearest_.size() == 0) nearest_ = problem_.cities_.nearest(8);
            for (const Index city : nearest_[tour[place]]) {
                const Index other = places_[city];
                const auto [low, high] = std::minmax(place, other);
                moves.push_back({PLASMID_INSERT, place, other});
                if (high - low < 2) continue;
                moves.push_back({PLASMID_INSERT, place, place < other ? other - 1 : other + 1});
                moves.push_back({PLASMID_REVERSE, low + 1, high});
                moves.push_back({PLASMID_REVERSE, low, high - 1});
            }
            return true;
        }

    private:
        /// The position from which a move brings the city at `place`.
        static Index origin(Move move, Index place) {
            const auto [low, high] = std::minmax(move.first, move.second);
            if (place < low || place > high) return place;
            if (move.type == PLASMID_REVERSE) return low + high - place;
            if (place == move.second) return move.first;
            if (move.type == PLASMID_SWAP) return place == move.first ? move.second : place;
            return move.first < move.second ? place + 1 : place - 1;
        }

        Cities::Distance change(Permutation tour, Move move) const {
            const Cities& distance = problem_.cities_;
            const auto [low, high] = std::minmax(move.first, move.second);
            // The cities around the changed run, which are its own ends if it is the whole tour.
            const bool whole = high - low + 1 == count_;
            const Index before = tour[low == 0 ? count_ - 1 : low - 1];
            const Index after = tour[high + 1 == count_ ? 0 : high + 1];
            const Index first = tour[origin(move, low)];
            const Index last = tour[origin(move, high)];
            Cities::Distance sum = whole ? distance(last, first) - distance(tour[high], tour[low])
                                         : distance(before, first) + distance(last, after) -
                                               distance(before, tour[low]) - distance(tour[high], after);
            const auto added = [&](Index place) {
                return distance(tour[origin(move, place)], tour[origin(move, place + 1)]);
            };
            const auto removed = [&](Index place) { return distance(tour[place], tour[place + 1]); };
            if (move.type == PLASMID_REVERSE) {
                for (Index place = low; place < high && !distance.symmetric(); ++place)
                    sum += added(place) - removed(place);
            } else if (move.type == PLASMID_INSERT && low < high) {
                sum += move.first < move.second ? added(high - 1) - removed(low) : added(low) - removed(high - 1);
            } else if (low < high) {
                sum += added(low) - removed(low) + (low + 1 < high ? added(high - 1) - removed(high - 1) : 0);
            }
            return sum;
        }

        const Tsp& problem_;
        Index count_;
        std::vector<Index> places_;
        Sets nearest_;
        double length_ = 0;
    };
    Detours cursor() const { return Detours(*this); }

private:
    File file_;
    Index instance_ = 1;
    Cities cities_;
};

}  // namespace plasmid
