#pragma once

#include <plasmid/hash.hpp>

#include "benchmark_files.hpp"
#include "bounds.hpp"
#include "common/own_data.hpp"
#include "first_fit.hpp"
#include "item_sheet.hpp"
#include "placement_genes.hpp"
#include "plan_sheet.hpp"

namespace plasmid::packing {

class BinPacking {
public:
    static constexpr About about{.name = "binpack3d",
                                 .summary = "Pack boxes into the fewest or the cheapest bins, or as much as fits",
                                 .spaces = spaces::integers | spaces::permutation,
                                 .thread_safe = true};
    using Extensions = List<OwnData<Cargo>>;

    void parameters(auto& declare) {
        declare(items_, "items",
                "A CSV file with name, length, width, height, and optionally quantity, weight, rotation, max_load")
            .optional();
        declare(bins_, "bins", "The types of bin. With `file`, sizes may be left out, as in [{count: 1}]");
        declare(support_, "support",
                "The share of a box's base that must rest on the floor or on boxes. Left out: 0.75, or 0 with `file`")
            .between(0, 1);
        declare(headings_, "columns", "The file's own headings, as {quantity: Qty}");
        sheet_.parameters(declare);
        declare(file_, "file", "Instead of `items`: a benchmark file").optional();
        declare(format_, "format", "Of the benchmark file").one_of({"thpack", "mpv"});
        declare(instance_, "instance", "The problem within a thpack file").at_least(1);
        declare(encoding_, "encoding",
                "An order of the boxes, or the place of each. Left out: the first that the algorithm accepts, and "
                "placement for the default one")
            .one_of({"order", "placement"})
            .follows_algorithm();
    }

    Task define() {
        Order order = read();
        measure(order);
        if (encoding_ == Encoding::order && order.boxes.size() > 20'000)
            throw BadInput(
                "the `order` encoding takes at most 20,000 boxes. Leave out `algorithm` for a larger order.");
        cargo_.emplace(std::move(order));
        const LowerBound bound(cargo_->order);
        lower_bound_ = bound.cost();
        return {encoding_ == Encoding::order ? Space::permutation(cargo_->order.boxes.size())
                                             : PlacementGenes(cargo_->order).space(),
                Goal::minimize, bound.target(), summary()};
    }

    Score evaluate(Genome genome) const {
        if (encoding_ == Encoding::order) return {cargo_->value(FirstFit(*cargo_, genome).packing), 0};
        const Plan plan = plan_of(genome);
        return {plan.value(cargo_->order), static_cast<double>(Checker(cargo_->order, plan).faults())};
    }

    std::string details(Genome genome) { return sheet_of(genome).details(lower_bound_); }
    std::vector<Output> outputs(Genome genome) { return sheet_of(genome).outputs(); }
    std::string picture(Genome genome) { return sheet_of(genome).picture(); }
    std::string recommend() const { return encoding_ == Encoding::placement ? "ruin-and-recreate" : ""; }
    const Cargo& own_data() const { return *cargo_; }

private:
    enum class Format : std::uint8_t { thpack, mpv };
    enum class Encoding : std::uint8_t { order, placement };

    struct Bin {
        std::optional<std::string> name;
        std::array<std::optional<double>, 3> sides;
        std::optional<double> max_weight, cost;
        std::optional<Index> count;

        void parameters(auto& declare) {
            declare(name, "name", "What the plan calls it");
            declare(sides[0], "length", "Inside, along x, from the wall to the door").between(1e-6, longest);
            declare(sides[1], "width", "Inside, along y").between(1e-6, longest);
            declare(sides[2], "height", "Inside, along z").between(1e-6, longest);
            declare(max_weight, "max_weight", "Of all that it holds").between(1e-6, 1e9);
            declare(cost, "cost", "Of one. Left out: its volume, or 1 if there is only one type").between(0, 1e15);
            declare(count, "count", "How many there are. Left out: enough").at_least(1);
        }
    };

    Order read() {
        if (items_.path.empty() == file_.path.empty())
            throw BadInput("it needs either `items`, a CSV file of boxes, or `file`, a benchmark file.");
        if (bins_.size() > 100) throw BadInput("there may be at most 100 types of bin.");
        const bool limits_weight =
            std::ranges::any_of(bins_, [](const Bin& bin) { return bin.max_weight.has_value(); });
        Order order;
        order.support = support_.value_or(file_.path.empty() ? 0.75 : 0);
        std::array<double, 3> own_bin{};
        if (file_.path.empty()) {
            if (format_ || instance_ > 1)
                throw BadInput("`format` and `instance` go with `file`, and not with `items`.");
            if (bins_.empty()) throw BadInput("it needs `bins`, as `bins: [{length: 120, width: 80, height: 150}]`.");
            const ItemSheet sheet(items_, sheet_, headings_);
            order.items = sheet.items(limits_weight);
            ignored_ = sheet.ignored();
        } else {
            if (!format_) throw BadInput("`file` needs a `format`: thpack or mpv. For a CSV file, use `items`.");
            if (limits_weight) throw BadInput("a benchmark file has no weights, so max_weight could not be kept.");
            if (format_ == Format::mpv && instance_ > 1) throw BadInput("an mpv file has only one instance.");
            Benchmark benchmark = format_ == Format::mpv ? read_mpv(file_) : read_thpack(file_, instance_);
            order.items = std::move(benchmark.items);
            own_bin = benchmark.bin;
            if (bins_.empty()) bins_.emplace_back();
        }
        for (const Bin& bin : bins_) order.bins.push_back(type_of(bin, order.bins.size() + 1, own_bin));
        return order;
    }

    BinType type_of(const Bin& bin, std::size_t number, std::array<double, 3> sides) const {
        for (std::size_t axis = 0; axis < 3; ++axis) sides[axis] = bin.sides[axis].value_or(sides[axis]);
        if (std::ranges::min(sides) == 0)
            throw BadInput(text("bins, item ", number, " needs a length, a width and a height."));
        return {bin.name.value_or(text(sides[0], 'x', sides[1], 'x', sides[2])), sides,
                bin.max_weight ? static_cast<Weight>(rounded_down(*bin.max_weight * weight_scale)) : no_limit,
                bin.cost.value_or(bins_.size() == 1 ? 1 : sides[0] * sides[1] * sides[2]),
                bin.count.value_or(max_boxes)};
    }

    std::string summary() const {
        constexpr Index most_misfits = 10;
        const Order& order = cargo_->order;
        std::string lines;
        Index misfits = 0;
        double volume = 0;
        Weight weight = 0;
        for (const Item& item : order.items) {
            volume += item.given[0] * item.given[1] * item.given[2] * item.quantity;
            weight += item.weight * item.quantity;
            if (!item.misfit.empty() && ++misfits <= most_misfits)
                lines += text("NOT PACKED: ", item.quantity, " of ", quote(item.name), ", ", item.misfit, '\n');
        }
        if (misfits > most_misfits)
            lines += text("NOT PACKED: ", misfits - most_misfits, " more items that no bin takes\n");
        const BinType& first = order.bins[0];
        lines += fmt::format("{} boxes of {} items; volume {:.10g}, or {:.3g} times the bin {}; weight {}",
                             order.boxes.size(), order.items.size(), volume,
                             volume / order.in_own_unit(volume_of(first.size)), first.name,
                             static_cast<double>(weight) / weight_scale);
        if (!is_exact(order))
            lines += text("\nsizes are rounded to steps of ", 1 / order.scale, ": boxes up, and bins down");
        return ignored_.empty() ? lines : lines + "\nignored columns: " + joined(ignored_);
    }

    Plan plan_of(Genome genome) const {
        return encoding_ == Encoding::order ? cargo_->plan(FirstFit(*cargo_, genome).packing)
                                            : PlacementGenes(cargo_->order).read(genome);
    }

    /// A run asks for several views of its best plan, and a large one takes a while to check and to put in order.
    const PlanSheet& sheet_of(Genome genome) {
        const std::uint64_t hash = hash_of(genome);
        if (!shown_ || shown_hash_ != hash) shown_.emplace(cargo_->order, plan_of(genome));
        shown_hash_ = hash;
        return *shown_;
    }

    File items_, file_;
    std::vector<Bin> bins_;
    std::optional<double> support_;
    ItemSheet::Headings headings_;
    Spreadsheet::Options sheet_;
    std::optional<Format> format_;
    Index instance_ = 1;
    Encoding encoding_ = Encoding::placement;
    Names ignored_;
    std::optional<Cargo> cargo_;
    double lower_bound_ = 0;
    std::optional<PlanSheet> shown_;
    std::uint64_t shown_hash_ = 0;
};

}  // namespace plasmid::packing
