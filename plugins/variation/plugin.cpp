#include "block_crossover.hpp"
#include "gene_mutation.hpp"
#include "on_permutations.hpp"
#include "on_reals.hpp"
#include "positional_crossover.hpp"

PLASMID_EXPORT(plasmid::OnePoint, plasmid::TwoPoint, plasmid::Uniform, plasmid::BlockCrossover, plasmid::BitFlip,
               plasmid::RandomReset, plasmid::OrderCrossover, plasmid::PartiallyMapped, plasmid::EdgeCrossover,
               plasmid::Swap, plasmid::Insert, plasmid::Inversion, plasmid::SimulatedBinary, plasmid::Polynomial)
