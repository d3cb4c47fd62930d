#include "gene_mutation.hpp"
#include "positional_crossover.hpp"

PLASMID_EXPORT(plasmid::OnePoint, plasmid::TwoPoint, plasmid::Uniform, plasmid::BitFlip, plasmid::RandomReset)
