#pragma once

#include <functional>

#include "block_filler.hpp"

namespace plasmid::packing {

/// Builds plans bin by bin: greedily, or each bin by a beam search over blocks, after Araya and Riff.
class Builder {
public:
    Builder(Context context, const Cargo& cargo, BlockFiller& filler)
        : context_(context), cargo_(cargo), filler_(filler) {}

    /// Packs what is left into further bins, while any in stock takes some. With `urgent_first`, the boxes that
    /// few bins take get those bins.
    Packing completed(Packing packing, bool urgent_first = false) {
        Lots lots = by_volume(std::move(packing.left));
        for (Lot& lot : lots) lot.worth *= urgent_first ? cargo_.kinds[lot.kind].urgency : 1;
        std::vector<Index> stock = cargo_.stock_beside(packing.loads);
        while (const std::optional<Load> load = best_greedy(lots, stock))
            add_while_possible(packing, *load, lots, stock);
        packing.left = boxes_of(lots);
        return packing;
    }

    /// One pass over all boxes with a beam of this width. It offers whole plans on the way, and at its end.
    void pass(Index width, const std::function<void(Packing)>& offer) {
        Packing packing;
        Lots lots = by_volume(cargo_.everything);
        std::vector<Index> stock = cargo_.stock_beside({});
        std::uint64_t due = filler_.work;
        const auto offer_with = [&](const Load& load) {
            if (filler_.work < due) return false;
            const std::uint64_t before = filler_.work;
            Lots rest = lots;
            for (const Block& block : load.blocks) take(rest, block);
            Packing partial{packing.loads, boxes_of(rest)};
            partial.loads.push_back(load);
            offer(completed(std::move(partial)));
            due = filler_.work + 8 * (filler_.work - before + cargo_.everything.size());
            return true;
        };
        while (const std::optional<Load> greedy = best_greedy(lots, stock))
            add_while_possible(packing, beam(*greedy, lots, width, offer_with), lots, stock);
        packing.left = boxes_of(lots);
        offer(std::move(packing));
    }

private:
    struct State {
        Hold hold;
        Lots lots;
    };

    struct Child {
        double volume;  ///< Once it is filled greedily.
        std::size_t parent;
        Block block;
    };

    Lots by_volume(std::vector<Index> boxes) const {
        return lots_of(std::move(boxes), [&](Index kind) { return cargo_.kinds[kind].volume; });
    }

    /// Of the type that takes the most volume for its cost. Of two that cost nothing, the one that takes more.
    std::optional<Load> best_greedy(const Lots& lots, std::span<const Index> stock) {
        std::optional<Load> best;
        for (Index type = 0; type < stock.size() && !lots.empty(); ++type) {
            if (stock[type] == 0) continue;
            trial_.hold.reset(cargo_, type);
            filler_.fill(trial_.hold, trial_.lots = lots);
            const auto price = [&](const Load& load) {
                return std::pair(cargo_.order.bins[load.type].cost / load.volume, -load.volume);
            };
            if (trial_.hold.load().boxes > 0 && (!best || price(trial_.hold.load()) < price(*best)))
                best = trial_.hold.load();
        }
        return best;
    }

    /// A load is repeated for as long as its boxes and bins last.
    static void add_while_possible(Packing& packing, const Load& load, Lots& lots, std::vector<Index>& stock) {
        std::map<Index, Index> needs;
        for (const Block& block : load.blocks) needs[block.kind] += block.count;
        Index times = stock[load.type];
        for (const auto& [kind, count] : needs)
            times = std::min(times, std::ranges::lower_bound(lots, kind, {}, &Lot::kind)->count / count);
        stock[load.type] -= times;
        packing.loads.insert(packing.loads.end(), times, load);
        for (; times > 0; --times) {
            for (const Block& block : load.blocks) take(lots, block);
        }
    }

    static void advance(State& state, const Block& block) {
        state.hold.place(block);
        take(state.lots, block);
    }

    Load beam(Load best, const Lots& lots, Index width, const std::function<bool(const Load&)>& offer) {
        Index boxes = 0;
        for (const Lot& lot : lots) boxes += lot.count;
        std::vector<State> states(1, {{}, lots});
        states[0].hold.reset(cargo_, best.type);
        bool untold = false;
        for (Index branches = width * width; !states.empty(); branches = width) {
            std::vector<Child> children;
            for (std::size_t parent = 0; parent < states.size() && best.boxes < boxes; ++parent) {
                const std::vector<BlockFiller::Choice> choices =
                    filler_.choose(states[parent].hold, states[parent].lots, branches);
                for (const BlockFiller::Choice& choice : choices) {
                    context_.poll();
                    advance(trial_ = states[parent], choice.block);
                    filler_.fill(trial_.hold, trial_.lots);
                    children.push_back({trial_.hold.load().volume, parent, choice.block});
                    if (children.back().volume <= best.volume) continue;
                    best = trial_.hold.load();
                    untold = true;
                }
                untold = untold && !offer(best);
            }
            states = survivors(states, std::move(children), width);
        }
        return best;
    }

    /// Children that end equally full are most likely the same load, so only one of them stays.
    static std::vector<State> survivors(const std::vector<State>& parents, std::vector<Child> children, Index width) {
        std::ranges::stable_sort(children, std::greater{}, &Child::volume);
        children.erase(std::ranges::unique(children, {}, &Child::volume).begin(), children.end());
        std::vector<State> states;
        for (std::size_t i = 0; i < std::min<std::size_t>(width, children.size()); ++i)
            advance(states.emplace_back(parents[children[i].parent]), children[i].block);
        return states;
    }

    Context context_;
    const Cargo& cargo_;
    BlockFiller& filler_;
    State trial_;
};

}  // namespace plasmid::packing
