#pragma once

#include <algorithm>
#include <initializer_list>
#include <plasmid/random.hpp>
#include <span>
#include <vector>

namespace plasmid {

/// Sets of genes, which may overlap or nest, stored one after another.
class Sets {
public:
    Sets() = default;
    explicit Sets(const plasmid_sets& sets)
        : starts_(sets.starts, sets.starts + sets.count + 1),
          genes_(sets.genes, sets.genes + sets.starts[sets.count]) {}

    Index size() const { return static_cast<Index>(starts_.size() - 1); }
    std::span<const Index> operator[](Index set) const {
        return {genes_.data() + starts_[set], starts_[set + 1] - starts_[set]};
    }

    void add(std::span<const Index> genes) {
        genes_.resize(genes_.size() + genes.size());
        std::copy_backward(genes.begin(), genes.end(), genes_.end());
        starts_.push_back(static_cast<Index>(genes_.size()));
    }
    void add(std::initializer_list<Index> genes) { add(std::span(genes.begin(), genes.size())); }

    /// For each of `length` genes, the sets that hold it, in order.
    Sets inverse(Index length) const {
        Sets holders;
        holders.starts_.assign(std::size_t{length} + 1, 0);
        for (const Index gene : genes_) ++holders.starts_[gene];
        for (Index gene = 0; gene < length; ++gene) holders.starts_[gene + 1] += holders.starts_[gene];
        holders.genes_.resize(genes_.size());
        for (Index set = size(); set-- > 0;) {
            for (const Index gene : (*this)[set]) holders.genes_[--holders.starts_[gene]] = set;
        }
        return holders;
    }

    /// Where a set begins among the genes of all sets, for data that is kept beside them.
    Index start(Index set) const { return starts_[set]; }
    plasmid_sets abi() const { return {size(), starts_.data(), genes_.data()}; }
    void state(auto& keep) { keep(starts_, genes_); }

private:
    std::vector<Index> starts_{0};
    std::vector<Index> genes_;
};

}  // namespace plasmid
