#pragma once

#include "history.hpp"
#include "page.hpp"

namespace plasmid {

class RunReport {
public:
    static constexpr About about{
        "report", "Write report.html: the result with its picture, the progress, and what the algorithm learned"};

    void start(Context context) {
        context_ = context;
        history_.expect_genes(context.space());
    }

    void on_step(const Progress& progress) {
        if (context_.folder() != nullptr) history_.watch(progress);
    }

    void on_end(const Progress& progress) {
        constexpr std::size_t most_model_bytes = 20'000'000;
        if (progress.summary == nullptr) return;
        std::string model = Instance::show(*progress.algorithm, "json");
        history_.finish(progress, model);
        if (model.size() > most_model_bytes) model.clear();
        save_text(
            text(context_.folder(), "/report.html"),
            page(assets::run_script, {{"run", run_json(progress)}, {"picture", picture(progress)}, {"model", model}}));
    }

    void state(auto& keep) { keep(history_); }

private:
    static std::string picture(const Progress& progress) {
        const auto* table = static_cast<const plasmid_picture*>(host().extension(progress.problem, PLASMID_PICTURE));
        const char* json = "";
        if (table != nullptr && progress.best_row->count > 0)
            check(table->picture(progress.problem->self, progress.best_row->genomes, &json));
        return json;
    }

    /// As one word of a POSIX shell.
    static std::string shell_word(std::string_view path) {
        if (std::ranges::all_of(path, [](unsigned char letter) {
                return std::isalnum(letter) != 0 ||
                       std::string_view("/._-").find(static_cast<char>(letter)) != std::string_view::npos;
            }))
            return std::string(path);
        std::string word = "'";
        for (const char letter : path) letter == '\'' ? word += "'\\''" : word += letter;
        return word + '\'';
    }

    std::string run_json(const Progress& progress) const {
        const std::string path = text(context_.folder(), "/config.yaml");
        const PopulationView front(*progress.front);
        const auto point = [&](Index row) {
            return json_list(
                2, [&](Index objective) { return front.values(row)[objective] * progress.directions[objective]; });
        };
        const std::string best =
            json_object({{"value", text(progress.best.value)}, {"violation", text(progress.best.violation)}});
        return json_object({{"summary", progress.summary},
                            {"problem", json_text(progress.problem->component->name)},
                            {"best", progress.has_best == 0 ? "null" : best},
                            {"evaluations", text(progress.evaluations)},
                            {"moves", text(progress.partial_evaluations)},
                            {"seconds", text(progress.seconds)},
                            {"samples", history_.samples()},
                            {"probabilities", history_.probabilities()},
                            {"front", json_list(front.size(), point)},
                            {"config", json_text(load_text(path))},
                            {"command", json_text("plasmid run " + shell_word(path))}});
    }

    Context context_;
    History history_;
};

}  // namespace plasmid
