#pragma once

#include <span>
#include <vector>

#include "host/gate.hpp"

/// The ABI leaves this type opaque.
struct plasmid_cursor {};

namespace plasmid {

/// Incremental evaluation through the gate: it holds the genome for the problem's cursor, charges for moves, and
/// remembers the best place that it has passed.
class GateCursor : public plasmid_cursor {
public:
    GateCursor(Gate& gate, const plasmid_incremental& table);
    GateCursor(const GateCursor&) = delete;
    GateCursor& operator=(const GateCursor&) = delete;
    ~GateCursor();

    static GateCursor& of(plasmid_cursor* cursor) { return *static_cast<GateCursor*>(cursor); }

    /// Returns where the position is kept.
    const void* load(const void* genome);
    void score(std::span<const Move> moves, Score* scores);
    Score commit(Move move);
    void focus(const Index** genes, Index* count);
    void suggest(Index gene, const Move** moves, Index* count);

    /// The genome of the last record that this cursor claimed, as a row for the gate to score.
    Rows peak();

private:
    const void* position() const { return rows_[0].data(); }
    void leave_peak();

    Gate& gate_;
    const plasmid_incremental& table_;
    double direction_;
    void* own_ = nullptr;
    Population rows_;  ///< The position, and the last peak that was left.
    bool on_peak_ = false;
    /// The moves from the last peak to here, while replaying them is cheaper than copying the genome.
    std::vector<Move> trail_;
    bool trail_whole_ = false;
};

}  // namespace plasmid
