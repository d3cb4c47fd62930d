#include "block_crossover.hpp"
#include "gene_mutation.hpp"
#include "positional_crossover.hpp"

PLASMID_EXPORT(plasmid::OnePoint, plasmid::TwoPoint, plasmid::Uniform, plasmid::BlockCrossover, plasmid::BitFlip,
               plasmid::RandomReset)
