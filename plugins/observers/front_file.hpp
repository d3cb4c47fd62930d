#pragma once

#include <plasmid/formats.hpp>
#include <plasmid/plasmid.hpp>

namespace plasmid {

struct FrontFile {
    static constexpr About about{"front",
                                 "With several objectives, write the genomes that nothing has beaten as front.csv"};

    Context context;
    void start(Context given) { context = given; }

    void on_end(const Progress& progress) const {
        if (progress.front == nullptr || progress.front->count == 0) return;
        const PopulationView rows(*progress.front);
        const Index objectives = rows.space().objectives();
        std::string csv;
        for (Index objective = 1; objective <= objectives; ++objective) csv += text("value", objective, ',');
        csv += "violation,genome\n";
        for (Index row = 0; row < rows.size(); ++row) {
            for (Index objective = 0; objective < objectives; ++objective)
                csv += text(rows.values(row)[objective] * progress.directions[objective], ',');
            const std::string genome = genome_text(rows[row]);
            const bool numeric = genome.find_first_not_of("0123456789+-.e ") == std::string::npos;
            csv += text(rows.score(row).violation, ',', numeric ? genome : csv_text(genome), '\n');
        }
        save_text(text(context.folder(), "/front.csv"), csv);
    }
};

}  // namespace plasmid
