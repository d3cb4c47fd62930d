#include "hierarchy.hpp"
#include "onemax.hpp"
#include "trap.hpp"

PLASMID_EXPORT(plasmid::OneMax, plasmid::Trap, plasmid::Hiff, plasmid::HTrap1, plasmid::HTrap2)
