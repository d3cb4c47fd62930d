#include "choose.hpp"
#include "generational.hpp"
#include "portfolio.hpp"
#include "race.hpp"

PLASMID_EXPORT(plasmid::Generational, plasmid::Race, plasmid::Choose, plasmid::Portfolio)
