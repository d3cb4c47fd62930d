#pragma once

#include <nlohmann/json.hpp>
#include <plasmid/formats.hpp>
#include <plasmid/plasmid.hpp>
#include <set>

namespace plasmid {

/// A search space as a user writes it.
class WrittenSpace {
public:
    void parameters(auto& declare) {
        declare(bits_, "bits", "Their number").between(1, max_length);
        declare(integers_, "integers", "How many values each gene has; they count from 0").at_least(1);
        declare(permutation_, "permutation", "The number of items; they count from 0").between(1, max_length);
        declare(reals_, "reals", "[lower, upper] for each gene");
        declare(variables_, "variables", "Named genes, each real, integer or a choice");
    }

    Space define() const {
        const std::array given{bits_.has_value(), integers_.has_value(), permutation_.has_value(), reals_.has_value(),
                               variables_.has_value()};
        if (std::ranges::count(given, true) != 1)
            throw BadInput(
                "space needs exactly one of bits, integers, permutation, reals and variables, as in `space: {bits: "
                "100}`.");
        if (bits_) return Space::bits(*bits_);
        if (integers_) return Space::integers(*integers_);
        if (permutation_) return Space::permutation(*permutation_);
        Space space = Space::reals(reals_ ? reals_->size() : variables_->size(), 0, 0);
        std::set<std::string> names;
        for (Index gene = 0; gene < space.length; ++gene) {
            if (reals_) {
                set_bounds(space, gene, (*reals_)[gene], text("reals, item ", gene + 1));
                continue;
            }
            const Variable& variable = (*variables_)[gene];
            if (!names.insert(variable.name).second)
                throw BadInput(text("two variables have the name ", quote(variable.name), "."));
            variable.define(space, gene);
        }
        return space;
    }

    /// The named variables, as a JSON object.
    std::string details(Genome genome) const {
        std::string named;
        for (Index gene = 0; variables_ && gene < genome.size(); ++gene) {
            const Variable& variable = (*variables_)[gene];
            const std::string word = variable.choice
                                         ? (*variable.choice)[static_cast<std::size_t>(genome.reals()[gene])]
                                         : text(genome.reals()[gene]);
            named += text(gene == 0 ? "" : ",", as_string(variable.name), ':',
                          !variable.choice || are_json_numbers(*variable.choice) ? word : as_string(word));
        }
        return text('{', named, '}');
    }

private:
    static std::string as_string(const std::string& word) {
        return nlohmann::json(word).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    static void set_bounds(Space& space, Index gene, const std::vector<double>& bounds, const std::string& subject) {
        if (bounds.size() != 2 || bounds[0] > bounds[1])
            throw BadInput(subject + " needs two bounds, the lower one first, as [0, 1].");
        space.lower[gene] = bounds[0];
        space.upper[gene] = bounds[1];
    }

    struct Variable {
        std::string name;
        std::optional<std::vector<double>> real;
        std::optional<std::vector<std::int64_t>> integer;
        std::optional<std::vector<std::string>> choice;

        void parameters(auto& declare) {
            declare(name, "name", "For the results").required();
            declare(real, "real", "[lower, upper]");
            declare(integer, "integer", "[lower, upper], both included").between(-1e15, 1e15);
            declare(choice, "choice", "The words that it can be");
        }

        void define(Space& space, Index gene) const {
            const std::string subject = "the variable " + quote(name);
            if (std::ranges::count(std::array{real.has_value(), integer.has_value(), choice.has_value()}, true) != 1)
                throw BadInput(subject + " needs exactly one of real, integer and choice.");
            space.gene_types.push_back(real ? PLASMID_GENE_REAL : integer ? PLASMID_GENE_WHOLE : PLASMID_GENE_CHOICE);
            const std::vector<std::string>& words =
                space.labels.emplace_back(choice.value_or(std::vector<std::string>()));
            if (!choice)
                return set_bounds(space, gene, real ? *real : std::vector<double>(integer->begin(), integer->end()),
                                  subject);
            if (words.empty() || std::set(words.begin(), words.end()).size() != words.size())
                throw BadInput(subject + " needs at least one choice, and none twice.");
            for (const std::string& word : words) {
                if (word.empty() || std::ranges::any_of(word, [](unsigned char letter) { return letter <= ' '; }))
                    throw BadInput(text(subject, " has the choice ", quote(word),
                                        ", but spaces separate the genes on a line. Write each choice as one word."));
            }
            space.upper[gene] = static_cast<double>(words.size() - 1);
        }
    };

    std::optional<Index> bits_, permutation_;
    std::optional<std::vector<Index>> integers_;
    std::optional<std::vector<std::vector<double>>> reals_;
    std::optional<std::vector<Variable>> variables_;
};

}  // namespace plasmid
