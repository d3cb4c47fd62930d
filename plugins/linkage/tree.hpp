#pragma once

#include <plasmid/sets.hpp>

#include "matrix_linkage.hpp"

namespace plasmid {

/// Thierens's linkage tree. The similarity of two genes is their mutual information over their joint entropy.
class LinkageTree : public MatrixLinkage {
public:
    static constexpr About about{
        "tree", "Every cluster of a hierarchy by average linkage, but the whole and the parts of an inseparable one",
        spaces::discrete};

    Sets group(Parents parents, Random& random) const {
        const Sample sample(context_, parents);
        Clusters leaves = bits_in_step(sample);
        std::vector<Index> genes(leaves.size());
        std::ranges::transform(leaves, genes.begin(), [](const std::vector<Index>& leaf) { return leaf[0]; });
        const auto similarity = [&](Index a, Index b, const auto& joint) {
            const auto together = static_cast<float>(sample.entropy_of(joint));
            return together > 0 ? static_cast<float>(sample.entropy(a) + sample.entropy(b)) / together - 1 : 1;
        };
        return cluster(PairMatrix(context_, sample, similarity, std::move(genes)), std::move(leaves), random);
    }

private:
    using Clusters = std::vector<std::vector<Index>>;

    /// Bits that are always equal or always opposite would merge first, so they start as one. That often leaves a small
    /// part of the matrix.
    static Clusters bits_in_step(const Sample& sample) {
        std::vector<std::pair<Word, Index>> keys;
        const RowSet everyone = sample.everyone();
        for (Index gene = 0; gene < sample.space().length(); ++gene) {
            Word key = sample.on_bits() ? 0 : gene;
            for (Index word = 0; sample.on_bits() && word < sample.words(); ++word)
                key = plasmid_mix(key + 1) ^ sample[gene][word] ^ ((sample[gene][0] & 1U) * everyone[word]);
            keys.emplace_back(key, gene);
        }
        std::ranges::sort(keys);
        Clusters leaves;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (i == 0 || keys[i].first != keys[i - 1].first) leaves.emplace_back();
            leaves.back().push_back(keys[i].second);
        }
        return leaves;
    }

    /// Follows a chain of nearest neighbours, and merges two as soon as each is the other's. Ties are drawn at random.
    Sets cluster(PairMatrix similarity, Clusters members, Random& random) const {
        constexpr float gone = -std::numeric_limits<float>::infinity();
        constexpr float inseparable = 1 - 1e-5F;
        const Index length = similarity.size();
        std::vector<Index> open;
        set_to_range(open, length);
        for (const Index leaf : open) similarity[leaf][leaf] = gone;
        Sets sets;
        if (length == 1) sets.add(members[0]);
        for (std::vector<Index> chain; open.size() > 1;) {
            if (chain.empty()) chain.push_back(open[random.below(open.size())]);
            const Index a = chain.back();
            const Index nearest = kernels::find_largest({similarity[a], length}, random.below(length));
            const Index b = chain[chain.size() - std::min<std::size_t>(chain.size(), 2)];
            if (similarity[a][nearest] > similarity[a][b]) {
                chain.push_back(nearest);
                continue;
            }
            context_.poll();
            chain.resize(chain.size() - 2);
            if (similarity[a][b] < inseparable || open.size() == 2) {
                sets.add(members[a]);
                sets.add(members[b]);
            }
            const float share =
                static_cast<float>(members[b].size()) / static_cast<float>(members[a].size() + members[b].size());
            members[a].insert(members[a].end(), members[b].begin(), members[b].end());
            members[b] = std::vector<Index>();
            *std::ranges::find(open, b) = open.back();
            open.pop_back();
            float* own = similarity[a];
            const float* other = similarity[b];
            for (const Index c : open) {
                if (c == a) continue;
                // Clamped, since a mean that rounds beyond both of its parts could send the chain in a circle.
                similarity[c][a] = own[c] = std::min(own[c] + share * (other[c] - own[c]), std::max(own[c], other[c]));
                similarity[c][b] = gone;
            }
            own[b] = gone;
        }
        return sets;
    }
};

}  // namespace plasmid
