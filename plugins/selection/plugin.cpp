#include "ordinal.hpp"
#include "pareto_crowding.hpp"
#include "proportional.hpp"
#include "scalar_ranking.hpp"

PLASMID_EXPORT(plasmid::ScalarRanking, plasmid::ParetoCrowding, plasmid::Roulette, plasmid::StochasticUniversal,
               plasmid::LinearRank, plasmid::Boltzmann, plasmid::Tournament, plasmid::Truncation)
