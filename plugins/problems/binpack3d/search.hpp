#pragma once

#include "builder.hpp"
#include "common/own_data.hpp"
#include "fleet.hpp"
#include "placement_genes.hpp"
#include "repacker.hpp"

namespace plasmid::packing {

/// A step is a stretch of ruin and recreate, or one pass of the beam, which widens each time.
class RuinAndRecreate {
public:
    static constexpr About about{
        "ruin-and-recreate",
        "For binpack3d: repack a few bins at a time toward a cheaper set of bins, and fill large ones by beam search",
        spaces::integers};

    void start(Context context) {
        context_ = context;
        cargo_ = &OwnData<Cargo>::of(context, "binpack3d");
        tools_.emplace(context, *cargo_);
        row_ = Population(context.space(), 1);
    }

    Phase step(Random& random) {
        const std::uint64_t& work = tools_->filler.work;
        const std::uint64_t before = work;
        if (now_.boxes_per_bin == 0) {
            consider(tools_->builder.completed({{}, cargo_->everything}));
            if (!best_.left.empty() && !cargo_->order.one_type())
                consider(tools_->builder.completed({{}, cargo_->everything}, true));
            now_.boxes_per_bin = std::max(1.0, static_cast<double>(cargo_->everything.size() - best_.left.size()) /
                                                   std::max(1.0, static_cast<double>(best_.loads.size())));
        } else if (now_.beam_credit > 0 && now_.width <= widest) {
            tools_->builder.pass(static_cast<Index>(now_.width), [&](Packing packing) {
                if (consider(std::move(packing))) report();
            });
            now_.width = std::ceil(now_.width * 1.4);
            now_.beam_credit -= static_cast<double>(work - before);
        } else {
            repack(random);
            now_.beam_credit += static_cast<double>(work - before) * beam_share();
        }
        report();
        return best_.loads.empty() ? Phase::finished : Phase::searching;
    }

    void state(Archive& keep) { keep(best_, now_, tools_->filler.work, tools_->repacker); }

private:
    static constexpr double widest = 2000;

    struct Tools {
        Tools(Context context, const Cargo& cargo)
            : filler(cargo), builder(context, cargo, filler), repacker(cargo, filler), fleets(cargo) {}

        BlockFiller filler;
        Builder builder;
        Repacker repacker;
        Fleets fleets;
    };

    struct Headway {
        double value = std::numeric_limits<double>::infinity();
        double boxes_per_bin = 0;
        double width = 2;
        double beam_credit = 0;
        double least_left = 0;       ///< In volume, with the present bins.
        std::uint64_t deadline = 0;  ///< The work at which other bins get their turn.
        std::uint64_t attempts = 0;  ///< Since the last better plan.
    };

    /// How far blocks suit the order, from 0 to 1: bins hold many boxes, or equal ones.
    double blockiness() const {
        if (now_.boxes_per_bin > 30) return 1;
        return cargo_->everything.size() >= 2 * cargo_->kinds.size() || now_.boxes_per_bin > 15 ? 0.2 : 0;
    }

    /// The beam's work for each unit of repacking. It packs a bin tightly, but pays no heed to those after it.
    double beam_share() const { return blockiness() < 1 ? blockiness() : best_.loads.size() <= 2 ? 8 : 1; }

    bool consider(Packing packing, bool restart = true) {
        const double value = cargo_->value(packing);
        tools_->filler.work += packing.loads.size();
        if (!(value < now_.value)) return false;
        now_.value = value;
        best_ = std::move(packing);
        if (restart) now_.deadline = now_.attempts = 0;
        return true;
    }

    void report() {
        PlacementGenes(cargo_->order).write(cargo_->plan(best_), row_[0]);
        context_.evaluate(row_);
        if (row_.score(0).violation > 0) throw std::logic_error("it made a plan that the checker refuses.");
    }

    void begin_attempt(Random& random) {
        const bool short_of_bins = !best_.left.empty();
        using Aim = Repacker::Aim;
        const std::uint64_t attempt = now_.attempts++;
        tools_->repacker.begin(tools_->fleets.cheaper_than(best_, random), now_.boxes_per_bin,
                               !short_of_bins     ? Aim::all
                               : attempt % 2 == 0 ? Aim::urgent
                                                  : Aim::volume);
        now_.least_left = tools_->repacker.left_over();
        const bool has_choices = short_of_bins || !cargo_->order.one_type();
        now_.deadline =
            has_choices ? tools_->filler.work + (attempt + 4) * (10'000 + 200 * cargo_->everything.size()) : UINT64_MAX;
    }

    void repack(Random& random) {
        Repacker& repacker = tools_->repacker;
        const std::uint64_t& work = tools_->filler.work;
        repacker.forget();
        const double blocks = blockiness();
        for (const std::uint64_t end = work + 100'000 + 300 * cargo_->everything.size(); work < end;) {
            context_.poll();
            if (work >= now_.deadline) begin_attempt(random);
            if (repacker.now.loads.empty()) {
                now_.deadline = 0;
                return;
            }
            if (!(blocks > 0 && random.chance(blocks) ? repacker.move_blocks(random) : repacker.move_boxes(random)))
                continue;
            const double left = repacker.left_over();
            if (left >= now_.least_left) continue;
            now_.least_left = left;
            Packing packing = repacker.now;
            std::erase_if(packing.loads, [](const Load& load) { return load.boxes == 0; });
            packing = tools_->builder.completed(std::move(packing));
            // A plan that only has an emptier last bin leaves the aim as it is.
            const bool same_aim = left > 0 && packing.left.empty() == best_.left.empty() &&
                                  (cargo_->order.one_type() || !packing.left.empty());
            if (!consider(std::move(packing), !same_aim) && left == 0) now_.deadline = 0;
        }
    }

    Context context_;
    const Cargo* cargo_ = nullptr;
    std::optional<Tools> tools_;
    Population row_;
    Packing best_;
    Headway now_;
};

}  // namespace plasmid::packing
