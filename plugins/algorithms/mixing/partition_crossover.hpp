#pragma once

#include <plasmid/plasmid.hpp>

namespace plasmid {

/// After Tinós, Whitley and Chicano. Where two genomes differ, genes that share no term of the score do not affect
/// each other, so each connected part can come from whichever genome has it better. Without a declared structure,
/// each gene is a part.
class PartitionCrossover {
public:
    PartitionCrossover() = default;
    explicit PartitionCrossover(Context context)
        : context_(context),
          cursor_(context),
          terms_(context.structure().value_or(Sets())),
          holders_(terms_.inverse(context.space().length())),
          trial_(context.space(), 1) {}

    /// Makes the first no worse than either.
    void cross(Rows child, PopulationView other) {
        const Genome donor = other[0];
        open_.resize(donor.size());
        for (Index gene = 0; gene < donor.size(); ++gene) open_[gene] = child[0][gene] != donor[gene] ? 1 : 0;
        seen_.assign(terms_.size(), 0);
        cursor_.load(child[0], child.score(0));
        for (Index gene = 0; gene < donor.size(); ++gene) {
            if (open_[gene] == 0) continue;
            collect_part(gene);
            const Score before = cursor_.current();
            take_part(donor, std::nullopt);
            if (better(before, cursor_.current())) take_part(child[0], before);
        }
        if (better(other.score(0), cursor_.current())) return child.copy(0, other, 0);
        child[0].copy(cursor_.genome());
        child.set_score(0, cursor_.current());
    }

private:
    void collect_part(Index first) {
        open_[first] = 0;
        part_ = {first};
        for (std::size_t i = 0; i < part_.size(); ++i) {
            for (const Index term : holders_[part_[i]]) {
                if (std::exchange(seen_[term], 1) != 0) continue;
                for (const Index gene : terms_[term]) {
                    if (std::exchange(open_[gene], 0) != 0) part_.push_back(gene);
                }
            }
        }
    }

    void take_part(Genome source, std::optional<Score> known) {
        if (cursor_.incremental()) {
            for (const Index gene : part_) cursor_.commit(assign_move(gene, source[gene]), {});
            return;
        }
        trial_[0].copy(cursor_.genome());
        for (const Index gene : part_) trial_[0].set(gene, source[gene]);
        if (!known) context_.evaluate(trial_);
        cursor_.load(trial_[0], known.value_or(trial_.score(0)));
    }

    Context context_;
    Cursor cursor_;
    Sets terms_, holders_;
    Population trial_;
    std::vector<std::uint8_t> open_, seen_;
    std::vector<Index> part_;
};

}  // namespace plasmid
