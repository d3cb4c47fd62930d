#pragma once

#include "common/watching.hpp"
#include "log_file.hpp"

namespace plasmid {

/// It holds no times, so one seed gives one file.
class CsvLog {
public:
    static constexpr About about{"csv",
                                 "Write progress.csv: the best and the mean against generations and evaluations"};

    void parameters(auto& declare) {
        declare(spacing_, "spacing",
                "Unless the best improves, a row waits until the generations have grown by this share; 0 logs each one")
            .between(0, 1);
    }

    void start(Context context) { context_ = context; }

    void on_begin(const Progress& /*progress*/) {
        file_.open(context_, "progress.csv", "generation,evaluations,partial_evaluations,best,violation,mean");
    }

    void on_step(const Progress& progress) {
        const bool improved = progress.has_best != 0 && (progress.best.value != last_.best.value ||
                                                         progress.best.violation != last_.best.violation);
        if (file_.wanted() && (improved || static_cast<double>(progress.generations) >=
                                               static_cast<double>(last_.generation) * (1 + spacing_)))
            write(progress);
    }

    void on_tick(const Progress& /*progress*/) { file_.flush(); }

    void on_end(const Progress& progress) {
        if (file_.wanted() && progress.evaluations + progress.partial_evaluations != last_.scored) write(progress);
        file_.flush();
    }

    void state(auto& keep) { keep(file_, last_); }

private:
    struct Row {
        std::uint64_t generation = 0;
        std::uint64_t scored = 0;
        Score best{};
    };

    void write(const Progress& progress) {
        const std::string best = progress.has_best != 0 ? text(progress.best.value, ',', progress.best.violation) : ",";
        const std::optional<double> mean = mean_value(progress);
        file_.add(text(progress.generations, ',', progress.evaluations, ',', progress.partial_evaluations, ',', best,
                       ',', mean ? text(*mean) : ""));
        last_ = {progress.generations, progress.evaluations + progress.partial_evaluations, progress.best};
    }

    double spacing_ = 0.01;
    Context context_;
    LogFile file_;
    Row last_;
};

}  // namespace plasmid
