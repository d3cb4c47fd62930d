#pragma once

#include <fmt/core.h>

#include <map>
#include <plasmid/picture.hpp>

#include "checker.hpp"
#include "loading_order.hpp"

namespace plasmid::packing {

/// A plan as people and their programs get it, in the user's units. One that the checker refuses is never shown.
class PlanSheet {
public:
    PlanSheet(const Order& order, Plan plan)
        : order_(order), plan_(std::move(plan)), fault_(Checker(order, plan_).first_fault()) {
        if (!fault_.empty()) return;
        std::ranges::stable_sort(plan_.bins, std::greater{}, &LoadedBin::volume);
        for (LoadedBin& bin : plan_.bins) LoadingOrder::sort(bin.boxes);
        for (const Index box : plan_.unpacked) ++unpacked_[order.boxes[box]];
    }

    std::string details(double lower_bound) const {
        if (!fault_.empty())
            return text(R"({"summary":)", json_text("no valid plan: " + fault_), R"(,"bins":[],"unpacked":[]})");
        std::vector<std::string> unpacked;
        unpacked.reserve(unpacked_.size());
        for (const auto& [item, quantity] : unpacked_)
            unpacked.push_back(text(R"({"name":)", json_text(order_.items[item].name), R"(,"quantity":)", quantity,
                                    R"(,"reason":)", json_text(reason(item)), '}'));
        double volume = 0;
        double room = 0;
        for (const LoadedBin& bin : plan_.bins) {
            volume += bin.volume();
            room += volume_of(type_of(bin).size);
        }
        return text(R"({"summary":)", json_text(summary(lower_bound)), R"(,"cost":)", cost(), R"(,"lower_bound":)",
                    std::isfinite(lower_bound) ? text(lower_bound) : "null", R"(,"packed_volume":)",
                    order_.in_own_unit(volume), R"(,"fill":)", room > 0 ? volume / room : 0, R"(,"bins":)",
                    json_list(plan_.bins.size(), [&](Index bin) { return bin_json(plan_.bins[bin]); }),
                    R"(,"unpacked":)", json_list(unpacked), '}');
    }

    std::vector<Output> outputs() const {
        if (!fault_.empty()) return {};
        // The byte order mark makes spreadsheets read accents rightly.
        std::string csv =
            "\xEF\xBB\xBF"
            "bin,bin_name,step,name,x,y,z,length,width,height,weight,not_packed\n";
        for (std::size_t bin = 0; bin < plan_.bins.size(); ++bin) {
            Index step = 0;
            for (const Placed& box : plan_.bins[bin].boxes) {
                const Item& item = order_.item_of(box.box);
                csv += text(bin + 1, ',', csv_text(type_of(plan_.bins[bin]).name), ',', ++step, ',',
                            csv_text(item.name), ',');
                for (const Size& triple : {box.at, box.size}) {
                    for (const double number : own(triple)) csv += text(number, ',');
                }
                csv += text(own(item.weight), ",\n");
            }
        }
        for (const auto& [item, quantity] : unpacked_) {
            for (Index box = 0; box < quantity; ++box)
                csv += text(",,,", csv_text(order_.items[item].name), ",,,,,,,", own(order_.items[item].weight), ',',
                            reason(item), '\n');
        }
        return {{"packing.csv", csv}};
    }

    std::string picture() const {
        if (!fault_.empty()) return "";
        std::vector<picture::View> views;
        for (const LoadedBin& bin : plan_.bins) {
            picture::View& view = views.emplace_back(text("Bin ", views.size() + 1, ": ", bin_line(bin)), false);
            view.frame({}, own(type_of(bin).size), {.color = picture::Style::faint});
            Index step = 0;
            for (const Placed& box : bin.boxes) {
                const picture::Point at = own(box.at);
                view.box(at, own(box.size),
                         {static_cast<int>(order_.boxes[box.box]),
                          text(order_.item_of(box.box).name, " at ", at[0], ", ", at[1], ", ", at[2]), ++step});
            }
        }
        return picture::of(views);
    }

private:
    const BinType& type_of(const LoadedBin& bin) const { return order_.bins[bin.type]; }
    picture::Point own(Size size) const {
        return {size[0] / order_.scale, size[1] / order_.scale, size[2] / order_.scale};
    }
    static double own(Weight weight) { return static_cast<double>(weight) / weight_scale; }
    double fill(const LoadedBin& bin) const { return bin.volume() / volume_of(type_of(bin).size); }
    std::string reason(Index item) const {
        return order_.items[item].misfit.empty() ? "no room is left in the bins" : order_.items[item].misfit;
    }

    Weight weight(const LoadedBin& bin) const {
        Weight sum = 0;
        for (const Placed& box : bin.boxes) sum += order_.item_of(box.box).weight;
        return sum;
    }

    double cost() const {
        double sum = 0;
        for (const LoadedBin& bin : plan_.bins) sum += type_of(bin).cost;
        return sum;
    }

    /// By volume if nothing has a weight.
    picture::Point centre_of_mass(const LoadedBin& bin) const {
        const double total = own(weight(bin));
        const double volume = bin.volume();
        picture::Point centre{};
        for (const Placed& box : bin.boxes) {
            const double share = total > 0 ? own(order_.item_of(box.box).weight) / total : volume_of(box.size) / volume;
            for (std::size_t axis = 0; axis < 3; ++axis)
                centre[axis] += share * (own(box.at)[axis] + own(box.size)[axis] / 2);
        }
        return centre;
    }

    std::string bin_json(const LoadedBin& bin) const {
        const auto item = [&](Index i) {
            const Placed& box = bin.boxes[i];
            return text(R"({"name":)", json_text(order_.item_of(box.box).name), R"(,"position":)",
                        json_list(own(box.at)), R"(,"size":)", json_list(own(box.size)), '}');
        };
        return text(R"({"name":)", json_text(type_of(bin).name), R"(,"size":)", json_list(own(type_of(bin).size)),
                    R"(,"fill":)", fill(bin), R"(,"weight":)", own(weight(bin)), R"(,"centre_of_mass":)",
                    json_list(centre_of_mass(bin)), R"(,"items":)", json_list(bin.boxes.size(), item), '}');
    }

    std::string bin_line(const LoadedBin& bin) const {
        return fmt::format("{}, {} box{}, {:.1f}% full{}", type_of(bin).name, bin.boxes.size(),
                           bin.boxes.size() == 1 ? "" : "es", 100 * fill(bin),
                           weight(bin) > 0 ? text(", weight ", own(weight(bin))) : "");
    }

    std::string summary(double lower_bound) const {
        constexpr std::size_t most_lines = 8;
        std::string lines =
            fmt::format("{} bin{} at a cost of {:.12g}", plan_.bins.size(), plan_.bins.size() == 1 ? "" : "s", cost());
        if (std::isfinite(lower_bound))
            lines += fmt::format("; no plan for all boxes costs less than {:.12g}", lower_bound);
        if (!plan_.unpacked.empty())
            lines = text("NOT PACKED: ", plan_.unpacked.size(), " of the ", order_.boxes.size(),
                         " boxes. The others take ", lines);
        for (std::size_t bin = 0; bin < std::min(plan_.bins.size(), most_lines); ++bin)
            lines += text('\n', bin + 1, ": ", bin_line(plan_.bins[bin]));
        return plan_.bins.size() > most_lines ? text(lines, "\nand ", plan_.bins.size() - most_lines, " more") : lines;
    }

    const Order& order_;
    Plan plan_;
    std::string fault_;
    std::map<Index, Index> unpacked_;  ///< The quantity of each item.
};

}  // namespace plasmid::packing
