#include "by_rank.hpp"
#include "restricted_tournament.hpp"

PLASMID_EXPORT(plasmid::GenerationalReplacement, plasmid::Elitist, plasmid::ReplaceWorst, plasmid::OneToOne,
               plasmid::RestrictedTournament)
