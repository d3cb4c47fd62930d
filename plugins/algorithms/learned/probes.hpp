#pragma once

#include <plasmid/plasmid.hpp>

namespace plasmid {

/// A set of bits, in any order.
using Flips = std::span<const Index>;

/// Thrown where a function turns out to be no sum of small terms.
struct Unlearnable {
    const char* reason;
    bool nested = false;
};

/// The real function, as seen from a base genome with some bits flipped. No set is ever evaluated twice.
class Probes {
public:
    struct Entry {
        std::uint64_t key = 0;  ///< 0 for a free slot.
        double value = 0;
        std::uint64_t settled = 0;  ///< For the learner: whether the model is exact on all subsets.
    };

    Probes() = default;
    explicit Probes(Context context)
        : context_(context), base_(context.space(), 1), rows_(context.space(), 0), table_(1024) {}

    Rows base() const { return base_; }
    std::uint64_t count() const { return count_; }
    /// Differences below this may be rounding.
    double tolerance() const { return 1e-9 * largest_; }

    /// Once the base is scored.
    void begin() { record(key_of({}), base_.score(0)); }

    static std::uint64_t key_of(Flips flips) {
        std::uint64_t key = 1;
        for (const Index gene : flips) key += plasmid_mix(gene + 0x9E3779B97F4A7C15U);
        return key;
    }

    bool has(Flips flips) { return slot(key_of(flips)).key != 0; }

    /// Valid until the next evaluation.
    Entry& operator()(Flips flips) {
        const std::uint64_t key = key_of(flips);
        if (slot(key).key == 0) {
            enqueue(flips, key);
            flush();
        }
        return slot(key);
    }

    /// Has a set evaluated with the next batch, which `flush` sends off.
    void want(Flips flips) {
        enqueue(flips, key_of(flips));
        if (waiting_.size() >= context_.batch()) flush();
    }

    void flush() {
        if (waiting_.empty()) return;
        const Rows batch = rows_.slice(0, static_cast<Index>(waiting_.size()));
        context_.evaluate(batch);
        std::vector<std::uint64_t> keys;
        keys.swap(waiting_);
        for (Index row = 0; row < batch.size(); ++row) record(keys[row], batch.score(row));
        keys.clear();
        keys.swap(waiting_);
    }

    void write(Flips flips, MutableGenome genome) const {
        genome.copy(base_[0]);
        for (const Index gene : flips) genome.flip(gene);
    }

    std::vector<Index> flips_of(Genome genome) const {
        std::vector<Index> flips;
        for (Index gene = 0; gene < genome.size(); ++gene) {
            if (genome.bits()[gene] != base_[0].bits()[gene]) flips.push_back(gene);
        }
        return flips;
    }

    void state(auto& keep) { keep(base_, table_, count_, largest_); }

private:
    Entry& slot(std::uint64_t key) {
        std::size_t place = key & (table_.size() - 1);
        while (table_[place].key != 0 && table_[place].key != key) place = (place + 1) & (table_.size() - 1);
        return table_[place];
    }

    void enqueue(Flips flips, std::uint64_t key) {
        if (slot(key).key != 0 || std::ranges::count(waiting_, key) > 0) return;
        if (rows_.size() == waiting_.size()) rows_.resize(rows_.size() + 1);
        write(flips, rows_[static_cast<Index>(waiting_.size())]);
        waiting_.push_back(key);
    }

    void record(std::uint64_t key, Score score) {
        if (score.violation > 0) throw Unlearnable{"some genomes are infeasible or fail"};
        if (std::abs(score.value) > 1e290) throw Unlearnable{"its scores are too large to add up"};
        if (2 * ++count_ > table_.size()) {
            for (const Entry& entry : std::exchange(table_, std::vector<Entry>(2 * table_.size()))) {
                if (entry.key != 0) slot(entry.key) = entry;
            }
        }
        slot(key) = {key, score.value};
        largest_ = std::max(largest_, std::abs(score.value));
    }

    Context context_;
    Population base_, rows_;
    std::vector<std::uint64_t> waiting_;
    std::vector<Entry> table_;
    std::uint64_t count_ = 0;
    double largest_ = 0;
};

}  // namespace plasmid
