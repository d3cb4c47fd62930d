#include "ordinal.hpp"
#include "proportional.hpp"
#include "scalar_ranking.hpp"

PLASMID_EXPORT(plasmid::ScalarRanking, plasmid::Roulette, plasmid::StochasticUniversal, plasmid::LinearRank,
               plasmid::Boltzmann, plasmid::Tournament, plasmid::Truncation)
