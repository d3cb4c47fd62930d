#pragma once

#include <plasmid/population.hpp>
#include <unordered_map>

namespace plasmid {

/// The latest scores, by the hashes of their genomes. When it is full, the oldest goes.
class ScoreCache {
public:
    ScoreCache(Index capacity, Index objectives) : capacity_(capacity), width_(std::size_t{objectives} + 1) {}

    bool in_use() const { return capacity_ > 0; }

    bool recall(std::uint64_t genome, Rows row) const {
        const auto found = places_.find(genome);
        if (found == places_.end()) return false;
        const double* numbers = &numbers_[found->second * width_];
        std::copy_n(numbers, width_ - 1, row.values(0).begin());
        row.violation(0) = numbers[width_ - 1];
        return true;
    }

    void remember(std::uint64_t genome, Rows row) {
        if (!in_use()) return;
        const std::size_t place = remembered_++ % capacity_;
        if (place < genomes_.size()) {
            places_.erase(genomes_[place]);
        } else {
            genomes_.resize(place + 1);
            numbers_.resize(genomes_.size() * width_);
        }
        places_[genomes_[place] = genome] = place;
        *std::ranges::copy(row.values(0), &numbers_[place * width_]).out = row.violation(0);
    }

    void state(Archive& keep) {
        keep(remembered_, genomes_, numbers_);
        for (std::size_t place = 0; keep.loading() && place < genomes_.size(); ++place)
            places_[genomes_[place]] = place;
    }

private:
    Index capacity_;
    std::size_t width_;
    std::uint64_t remembered_ = 0;
    std::vector<std::uint64_t> genomes_;
    std::vector<double> numbers_;
    std::unordered_map<std::uint64_t, std::size_t> places_;
};

}  // namespace plasmid
