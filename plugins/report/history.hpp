#pragma once

#include <nlohmann/json.hpp>
#include <plasmid/formats.hpp>

#include "common/watching.hpp"

namespace plasmid {

/// Samples of a run, at widening gaps, so that even the longest has a few thousand.
class History {
public:
    void watch(const Progress& progress) {
        const auto work = static_cast<double>(progress.evaluations + progress.partial_evaluations);
        const double last = samples_.empty() ? 0 : samples_.back().evaluations + samples_.back().moves;
        if (work > last * (samples_.empty() || progress.best.value == samples_.back().best ? 1.05 : 1.01))
            sample(progress);
        if (progress.generations >= next_look_) look_at_model(progress);
    }

    void finish(const Progress& progress, std::string_view model) {
        sample(progress);
        if (next_look_ != never) note_probabilities(progress, model);
    }

    std::string samples() const {
        return json_list(samples_.size(), [&](Index i) {
            const auto [evaluations, moves, best, mean, diversity] = samples_[i];
            const std::array numbers{evaluations, moves, best, mean, diversity};
            return json_list(numbers.size(), [&](Index column) { return json_number(numbers[column]); });
        });
    }

    std::string probabilities() const {
        return json_list(looks_.size(), [&](Index i) {
            return text(R"({"evaluations":)", looks_[i].evaluations, R"(,"percents":)", json_list(looks_[i].percents),
                        '}');
        });
    }

    void state(Archive& keep) { keep(samples_, looks_, next_look_); }

    /// The model of a long genome, or of an order, takes too long to ask for again and again.
    void expect_genes(SpaceView space) {
        next_look_ = space.length() > 5000 || space.is(spaces::permutation) ? never : 1;
    }

private:
    static constexpr std::uint64_t never = UINT64_MAX;
    static constexpr double none = std::numeric_limits<double>::quiet_NaN();

    struct Sample {
        double evaluations, moves, best, mean, diversity;
    };

    struct Look {
        std::uint64_t evaluations = 0;
        std::vector<std::uint8_t> percents;

        void state(Archive& keep) { keep(evaluations, percents); }
    };

    void sample(const Progress& progress) {
        samples_.push_back({static_cast<double>(progress.evaluations),
                            static_cast<double>(progress.partial_evaluations),
                            progress.has_best != 0 ? progress.best.value : none, mean_value(progress).value_or(none),
                            progress.members == nullptr ? none : diversity(PopulationView(*progress.members))});
    }

    /// The share of genes in which two members differ, or on reals of their ranges, over a few pairs and genes.
    static double diversity(PopulationView members) {
        const SpaceView space = members.space();
        const Index pairs = std::min(members.size() / 2, Index{16});
        const Index genes = std::min(space.length(), Index{256});
        double sum = 0;
        for (Index pair = 0; pair < pairs; ++pair) {
            const Index first = members.size() / 2 / pairs * pair;
            const Genome a = members[first];
            const Genome b = members[first + members.size() / 2];
            for (Index gene = 0; gene < space.length() / genes * genes; gene += space.length() / genes) {
                if (!space.is(spaces::reals)) {
                    sum += a[gene] != b[gene] ? 1 : 0;
                } else if (a.reals()[gene] != b.reals()[gene]) {
                    sum += std::abs(a.reals()[gene] - b.reals()[gene]) / (space.upper(gene) - space.lower(gene));
                }
            }
        }
        return pairs == 0 ? none : sum / pairs / genes;
    }

    void look_at_model(const Progress& progress) {
        const std::string model = Instance::show(*progress.algorithm, "json");
        next_look_ = progress.generations + 1 + progress.generations / 6;
        if (!model.empty()) note_probabilities(progress, model);
    }

    /// Of the first 500 genes. A gene with a list of them counts with its highest.
    void note_probabilities(const Progress& progress, std::string_view model) {
        // A large model of another kind is not worth parsing.
        const bool likely = model.find(R"("probabilities")") != std::string_view::npos;
        const auto shown = likely ? nlohmann::json::parse(model, nullptr, false) : nlohmann::json();
        if (!shown.contains("probabilities") || !shown["probabilities"].is_array()) {
            next_look_ = never;
            return;
        }
        Look look{progress.evaluations, {}};
        for (const auto& gene : shown["probabilities"]) {
            if (look.percents.size() == 500) break;
            double highest = 0;
            // A lone number iterates as a list of itself.
            for (const auto& number : gene) highest = std::max(highest, number.is_number() ? number.get<double>() : 0);
            look.percents.push_back(static_cast<std::uint8_t>(std::lround(100 * std::min(highest, 1.0))));
        }
        looks_.push_back(std::move(look));
    }

    std::vector<Sample> samples_;
    std::vector<Look> looks_;
    std::uint64_t next_look_ = 1;  ///< In generations.
};

}  // namespace plasmid
