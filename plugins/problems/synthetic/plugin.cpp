#include "hierarchy.hpp"
#include "onemax.hpp"
#include "two_traps.hpp"

PLASMID_EXPORT(plasmid::OneMax, plasmid::Trap, plasmid::TwoTraps, plasmid::Hiff, plasmid::HTrap1, plasmid::HTrap2)
