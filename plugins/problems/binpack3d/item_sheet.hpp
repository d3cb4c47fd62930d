#pragma once

#include "common/spreadsheet.hpp"
#include "measure.hpp"

namespace plasmid::packing {

/// Reads the user's spreadsheet of boxes.
class ItemSheet {
public:
    /// The user's own headings.
    struct Headings {
        std::array<std::optional<std::string>, 8> each;

        void parameters(auto& declare) {
            for (std::size_t column = 0; column < names.size(); ++column)
                declare(each[column], names[column], "Its heading in the file");
        }
    };

    ItemSheet(const File& file, const Spreadsheet::Options& options, const Headings& headings)
        : sheet_(file, options, columns(headings)) {}

    std::vector<Item> items(bool bins_limit_weight) const {
        bool needs_weights = bins_limit_weight;
        for (Index row = 0; row < sheet_.size(); ++row)
            needs_weights = needs_weights || !sheet_.cell(row, max_load).empty();
        std::vector<Item> read;
        Index boxes = 0;
        double total_weight = 0;
        for (Index row = 0; row < sheet_.size(); ++row) {
            if (amount(row, quantity) == 0) continue;
            const Item& item = read.emplace_back(item_at(row));
            if (needs_weights && sheet_.cell(row, weight).empty())
                sheet_.refuse(
                    row,
                    "the weight is missing, so max_weight and max_load could not be kept. Give every box its weight.");
            boxes += item.quantity;
            total_weight += static_cast<double>(item.weight) / weight_scale * item.quantity;
            if (boxes > max_boxes)
                sheet_.refuse(row, text("the order goes beyond the limit of ", max_boxes, " boxes."));
            if (total_weight > 1e12)
                sheet_.refuse(row, "the order's weight goes beyond the limit of 1e12. Use a larger unit.");
        }
        if (read.empty()) sheet_.refuse(0, "every quantity is 0.");
        return read;
    }

    const Names& ignored() const { return sheet_.ignored(); }

private:
    enum Column : Index { name, length, width, height, quantity, weight, rotation, max_load };
    static constexpr std::array<const char*, 8> names{"name",     "length", "width",    "height",
                                                      "quantity", "weight", "rotation", "max_load"};

    static std::vector<Spreadsheet::Column> columns(const Headings& headings) {
        const std::array<Names, 8> other_words{
            {{"item", "sku", "article", "product", "description", "label", "box", "id"},
             {"l", "len", "depth"},
             {"w", "breadth"},
             {"h"},
             {"qty", "quant", "qnty", "count", "amount", "pcs", "pieces", "=units", "=number", "=num", "numberof",
              "=cartons", "=boxes", "menge", "anzahl", "cantidad", "n", "q"},
             {"wt", "wgt", "mass", "kg", "kgs", "lb", "lbs", "gross", "gewicht", "poids", "peso"},
             {"rot", "rotate", "rotatable", "orientation", "upright", "sideup", "wayup", "tilt", "turn"},
             {"load", "maxweight", "stack", "fragile", "bearing", "crush"}}};
        std::vector<Spreadsheet::Column> list;
        list.reserve(names.size());
        for (Index column = 0; column < names.size(); ++column)
            list.push_back(
                {names[column], column < quantity, other_words[column], headings.each[column], column == quantity});
        return list;
    }

    std::optional<double> amount(Index row, Column column) const {
        const std::string rule =
            column == quantity ? text("a whole number from 0 to ", max_boxes) : "a number from 0 to 1e9";
        const std::optional<double> number = sheet_.number(row, column, rule);
        const double value = number.value_or(0);
        if (value < 0 || value > 1e9 || (column == quantity && (!is_whole(value) || value > max_boxes)))
            sheet_.refuse_cell(row, column, rule);
        return number;
    }

    Item item_at(Index row) const {
        Item item{std::string(sheet_.cell(row, name))};
        if (item.name.empty()) sheet_.refuse_cell(row, name, "given");
        const Names sums{"total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt"};
        if (std::ranges::count(sums, lower_case(item.name.substr(0, item.name.find(':')))) > 0)
            sheet_.refuse(row, quote(item.name) + " looks like a row of sums. Delete it, or rename it if it is a box.");
        for (Index axis = 0; axis < 3; ++axis) {
            item.given[axis] = sheet_.number(row, length + axis, "a positive number").value_or(0);
            if (item.given[axis] <= 0) sheet_.refuse_cell(row, length + axis, "a positive number");
            if (item.given[axis] > longest) sheet_.refuse_cell(row, length + axis, "at most 1e9");
        }
        item.quantity = static_cast<Index>(amount(row, quantity).value_or(1));
        item.weight = static_cast<Weight>(rounded_up(amount(row, weight).value_or(0) * weight_scale));
        if (const auto load = amount(row, max_load))
            item.max_load = static_cast<Weight>(rounded_down(*load * weight_scale));
        const std::string word = lower_case(sheet_.cell(row, rotation));
        if (word.empty() || word == "any") return item;
        if (word != "upright" && word != "none") sheet_.refuse_cell(row, rotation, "any, upright or none");
        item.may_be_vertical = {false, false, true};
        item.turns = word == "upright";
        return item;
    }

    Spreadsheet sheet_;
};

}  // namespace plasmid::packing
