#include "additive.hpp"
#include "coloring.hpp"
#include "expanding_core.hpp"
#include "knapsack.hpp"
#include "maxsat.hpp"
#include "quadratic.hpp"

PLASMID_EXPORT(plasmid::Additive, plasmid::MaxSat, plasmid::MaxCut, plasmid::Qubo, plasmid::Knapsack,
               plasmid::ExpandingCore, plasmid::GraphColoring)
