#include "problem.hpp"
#include "search.hpp"

PLASMID_EXPORT(plasmid::packing::BinPacking, plasmid::packing::RuinAndRecreate)
