#pragma once

#include <plasmid/plasmid.hpp>

namespace plasmid {

inline constexpr Index max_population = 100'000'000;

/// The genomes in a file, one a line; none if there is no file.
inline Population read_genomes(Context context, const File& file) {
    Population genomes(context.space(), 0);
    if (file.path.empty()) return genomes;
    TextReader reader(file);
    while (reader.next_line()) {
        genomes.resize(genomes.size() + 1);
        read_genome(reader, genomes[genomes.size() - 1]);
    }
    if (genomes.size() == 0) reader.fail("the file has no genomes.");
    return genomes;
}

/// Draws and scores the rows a part at a time, so that even a huge population gives an early first answer.
inline void draw_and_score(Context context, Rows rows, Random& random) {
    const auto part =
        static_cast<Index>(std::max<std::size_t>(context.batch(), (std::size_t{8} << 20U) / rows.space().row_bytes()));
    for (Index first = 0; first < rows.size(); first += part) {
        const Rows some = rows.slice(first, std::min(part, rows.size() - first));
        some.randomize(random);
        context.evaluate(some);
    }
}

}  // namespace plasmid
