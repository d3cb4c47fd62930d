#include "generational.hpp"
#include "race.hpp"

PLASMID_EXPORT(plasmid::Generational, plasmid::Race)
