#include <nlohmann/json.hpp>
#include <plasmid/plasmid.hpp>

#include "log_file.hpp"

namespace plasmid {
namespace {

class Schemata {
public:
    static constexpr About about{
        "schemata", "Write schemata.csv: the members that match each pattern, beside the schema theorem's bound",
        spaces::discrete};

    void parameters(auto& declare) {
        declare(patterns_, "patterns", "A digit or * for each gene, as \"1**0*\"; a short one is padded with *")
            .by_default("['1']");
    }

    void start(Context context) {
        context_ = context;
        for (const std::string& pattern : patterns_) {
            if (pattern.size() > context.space().length())
                throw BadInput(text("the pattern ", quote(pattern), " is longer than the genome's ",
                                    context.space().length(), " genes."));
            std::vector<Index>& fixed = fixed_.emplace_back();
            for (Index gene = 0; gene < pattern.size(); ++gene) {
                const Index values = std::min(context.space().cardinality(gene), Index{10});
                if (pattern[gene] == '*') continue;
                if (static_cast<Index>(pattern[gene] - '0') >= values)
                    throw BadInput(text("position ", gene + 1, " of the pattern ", quote(pattern),
                                        " must be * or a digit below ", values, "."));
                fixed.push_back(gene);
            }
        }
    }

    void on_begin(const Progress& /*progress*/) {
        file_.open(context_, "schemata.csv", "generation,schema,population,count,mean,next_bound");
    }

    void on_step(const Progress& progress) {
        if (!file_.wanted() || progress.members == nullptr) return;
        if (rates_.is_null())
            rates_ = nlohmann::json::parse(Instance::show(*progress.algorithm, "json"), nullptr, false);
        const PopulationView members(*progress.members);
        for (std::size_t i = 0; i < patterns_.size(); ++i) {
            double count = 0;
            double sum = 0;
            double weight = 0;
            double total_weight = 0;
            for (Index row = 0; row < members.size(); ++row) {
                const double own = members.abi()->weights == nullptr ? 0 : members.weight(row);
                total_weight += own;
                if (!std::ranges::all_of(fixed_[i], [&](Index gene) {
                        return members[row][gene] == static_cast<Index>(patterns_[i][gene] - '0');
                    }))
                    continue;
                ++count;
                sum += members.score(row).value;
                weight += own;
            }
            const double mean = sum / count * progress.direction;
            const double bound = members.size() * weight / total_weight * survival(fixed_[i]);
            file_.add(text(progress.generations, ',', patterns_[i], ',', members.size(), ',', count, ',',
                           std::isfinite(mean) ? text(mean) : "", ',', std::isfinite(bound) ? text(bound) : ""));
        }
    }

    void on_tick(const Progress& /*progress*/) { file_.flush(); }
    void on_end(const Progress& /*progress*/) { file_.flush(); }
    void state(auto& keep) { keep(file_); }

private:
    /// The least chance that a schema survives crossover and mutation; NaN unless the algorithm is a GA that tells its
    /// rates. Any crossover but one-point is taken to break every schema of two or more genes.
    double survival(const std::vector<Index>& fixed) const {
        if (!rates_.contains("crossover_rate") || !rates_["mutation"].contains("rate")) return std::nan("");
        const double span = fixed.empty() ? 0 : fixed.back() - fixed.front();
        const double broken = span == 0                            ? 0
                              : rates_["crossover"] == "one-point" ? span / (context_.space().length() - 1)
                                                                   : 1;
        return std::max(0.0, 1 - rates_["crossover_rate"].get<double>() * broken -
                                 static_cast<double>(fixed.size()) * rates_["mutation"]["rate"].get<double>());
    }

    std::vector<std::string> patterns_;

    Context context_;
    std::vector<std::vector<Index>> fixed_;  ///< The genes that each pattern fixes.
    nlohmann::json rates_;
    LogFile file_;
};

}  // namespace
}  // namespace plasmid

PLASMID_EXPORT(plasmid::Schemata)
