#pragma once

#include <cstddef>
#include <plasmid/genome.hpp>
#include <plasmid/score.hpp>
#include <plasmid/state.hpp>
#include <span>
#include <vector>

namespace plasmid {

/// Genomes with their scores, which someone else owns. Keys and weights are there once a ranking has run.
class PopulationView {
public:
    PopulationView() = default;
    explicit PopulationView(const plasmid_population& rows) : rows_(rows) {}

    SpaceView space() const { return SpaceView(rows_.space); }
    Index size() const { return rows_.count; }
    Genome operator[](Index row) const { return {space(), genome_at(row)}; }
    /// With several objectives, the first.
    Score score(Index row) const { return {*values_at(row), rows_.violations[row]}; }
    std::span<const double> values(Index row) const { return {values_at(row), space().objectives()}; }
    /// Higher is better.
    double key(Index row) const { return rows_.keys[row]; }
    double weight(Index row) const { return rows_.weights[row]; }
    /// The first, if they tie.
    Index better_of(Index a, Index b) const { return key(b) > key(a) ? b : a; }
    const plasmid_population* abi() const { return &rows_; }

protected:
    std::byte* genome_at(Index row) const { return static_cast<std::byte*>(rows_.genomes) + row * space().row_bytes(); }
    double* values_at(Index row) const { return rows_.values + std::size_t{row} * space().objectives(); }

    plasmid_population rows_{};
};

/// The same, but open to change. Like a span, copying it copies no rows.
class Rows : public PopulationView {
public:
    using PopulationView::PopulationView;

    MutableGenome operator[](Index row) const { return {space(), genome_at(row)}; }
    std::span<double> values(Index row) const { return {values_at(row), space().objectives()}; }
    double& violation(Index row) const { return rows_.violations[row]; }

    void set_score(Index row, Score score) const {
        *values_at(row) = score.value;
        violation(row) = score.violation;
    }

    void set_rank(Index row, double key, double weight) const {
        rows_.keys[row] = key;
        rows_.weights[row] = weight;
    }

    Rows slice(Index first, Index count) const {
        const auto from = [first](double* column) { return column == nullptr ? nullptr : column + first; };
        return Rows({rows_.space, count, genome_at(first), values_at(first), rows_.violations + first, from(rows_.keys),
                     from(rows_.weights)});
    }

    /// Copies a genome with its score.
    void copy(Index row, PopulationView source, Index source_row) const {
        (*this)[row].copy(source[source_row]);
        set_score(row, source.score(source_row));
        for (Index i = 1; i < space().objectives(); ++i) values(row)[i] = source.values(source_row)[i];
    }

    void randomize(Random& random) const {
        for (Index row = 0; row < size(); ++row) (*this)[row].randomize(random);
    }
};

/// Rows of its own. New rows are all zeros.
class Population : public Rows {
public:
    Population() = default;
    Population(SpaceView space, Index count) {
        rows_.space = space.abi();
        resize(count);
    }
    Population(Population&&) noexcept = default;
    Population& operator=(Population&&) noexcept = default;
    Population(const Population&) = delete;
    Population& operator=(const Population&) = delete;
    ~Population() = default;

    static double bytes_per_row(SpaceView space) {
        return static_cast<double>(space.row_bytes() + sizeof(double) * (space.objectives() + 3));
    }

    /// Keeps the first rows, and invalidates all views. Shrinking keeps the memory for later.
    void resize(Index count) {
        lines_.resize((count * space().row_bytes() + sizeof(CacheLine) - 1) / sizeof(CacheLine));
        values_.resize(std::size_t{count} * space().objectives());
        for (auto* column : {&violations_, &keys_, &weights_}) column->resize(count);
        const Index before = size();
        rows_ = {rows_.space, count, lines_.data(), values_.data(), violations_.data(), keys_.data(), weights_.data()};
        if (count > before) std::memset(genome_at(before), 0, (count - before) * space().row_bytes());
    }

    void push_back(PopulationView source, Index row) {
        resize(size() + 1);
        copy(size() - 1, source, row);
    }

    /// Loads into a population that already has its space.
    void state(Archive& keep) {
        resize(static_cast<Index>(keep.length(size(), space().row_bytes())));
        keep.bytes(rows_.genomes, size() * space().row_bytes());
        for (auto* column : {&values_, &violations_, &keys_, &weights_}) {
            keep.bytes(column->data(), column->size() * sizeof(double));
        }
    }

private:
    struct alignas(64) CacheLine {
        std::array<std::byte, 64> bytes;
    };

    std::vector<CacheLine> lines_;
    std::vector<double> values_, violations_, keys_, weights_;
};

/// The members that a selection chose from a pool. One may occur several times.
class Parents {
public:
    Parents(PopulationView pool, std::span<const Index> chosen) : pool_(pool), chosen_(chosen) {}
    explicit Parents(const plasmid_parents& parents)
        : Parents(PopulationView(*parents.pool), {parents.chosen, parents.count}) {}

    SpaceView space() const { return pool_.space(); }
    Index size() const { return static_cast<Index>(chosen_.size()); }
    Genome operator[](Index parent) const { return pool_[chosen_[parent]]; }
    /// Everyone, chosen or not, with scores and keys.
    PopulationView pool() const { return pool_; }
    std::span<const Index> chosen() const { return chosen_; }
    plasmid_parents abi() const { return {pool_.abi(), chosen_.data(), size()}; }

private:
    PopulationView pool_;
    std::span<const Index> chosen_;
};

}  // namespace plasmid
