#include "annealing.hpp"
#include "blind.hpp"
#include "first_improvement.hpp"
#include "iterated.hpp"
#include "mutation_walk.hpp"
#include "tabu.hpp"

PLASMID_EXPORT(plasmid::RandomSearch, plasmid::Exhaustive, plasmid::Annealing, plasmid::Iterated, plasmid::MutationWalk,
               plasmid::FirstImprovement, plasmid::Tabu, plasmid::CoolingCycle)
