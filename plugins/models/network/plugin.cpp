#include <plasmid/plasmid.hpp>

#include "bayesian_network.hpp"
#include "factorization.hpp"
#include "pairwise.hpp"

PLASMID_EXPORT(plasmid::DependencyChain, plasmid::DependencyTree, plasmid::DependencyForest, plasmid::Factorization,
               plasmid::BayesianNetwork)
