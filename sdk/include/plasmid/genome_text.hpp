#pragma once

#include <plasmid/text_reader.hpp>

namespace plasmid {

/// A genome's values, separated by spaces.
inline std::string genome_text(Genome genome) {
    std::string line;
    for (Index gene = 0; gene < genome.size(); ++gene) {
        if (gene > 0) line += ' ';
        if (genome.shape().is(spaces::reals)) {
            const auto labels = genome.shape().labels(gene);
            labels.empty() ? detail::append(line, genome.reals()[gene])
                           : detail::append(line, labels[static_cast<std::size_t>(genome.reals()[gene])]);
        } else {
            detail::append(line, genome[gene]);
        }
    }
    return line;
}

namespace detail {

inline void read_gene(TextReader& reader, MutableGenome genome, Index gene) {
    const SpaceView space = genome.shape();
    const std::string_view word = reader.word("a gene");
    const auto refuse = [&](bool whole, double lower, double upper) {
        reader.fail(text("value ", gene + 1, " must be a ", whole ? "whole " : "", "number from ", lower, " to ", upper,
                         ", but is ", quote(word), "."));
    };
    if (const auto labels = space.labels(gene); !labels.empty()) {
        const auto found = std::find(labels.begin(), labels.end(), word);
        if (found == labels.end())
            reader.fail(text("value ", gene + 1, " must be one of its choices, such as ", quote(labels[0]), ", but is ",
                             quote(word), "."));
        genome.numbers()[gene] = static_cast<double>(found - labels.begin());
    } else if (space.is(spaces::reals)) {
        const auto number = parse_real(word);
        if (!number || space.nearest(gene, *number) != *number)
            return refuse(space.whole(gene), space.lower(gene), space.upper(gene));
        genome.numbers()[gene] = *number;
    } else {
        const auto number = parse_integer(word);
        if (!number || *number < 0 || *number >= space.cardinality(gene))
            return refuse(true, 0, space.cardinality(gene) - 1);
        genome.set(gene, static_cast<Index>(*number));
    }
}

}  // namespace detail

/// Reads the rest of the current line as a genome, and refuses one that is outside its space.
inline void read_genome(TextReader& reader, MutableGenome genome) {
    std::uint64_t count = 0;
    for (; !reader.line_ended(); ++count) {
        if (count < genome.size()) {
            detail::read_gene(reader, genome, static_cast<Index>(count));
        } else {
            reader.word("a gene");
        }
    }
    if (count != genome.size()) {
        reader.fail(
            text("a genome has ", genome.size(), " values separated by spaces, but this line has ", count, "."));
    }
    if (!genome.shape().is(spaces::permutation)) return;
    std::vector<bool> seen(genome.size());
    for (const Index item : genome.items()) {
        if (seen[item]) reader.fail(text("a permutation has each value once, but this line has ", item, " twice."));
        seen[item] = true;
    }
}

}  // namespace plasmid
