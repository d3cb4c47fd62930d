#include <plasmid/plasmid.hpp>

#include "flowshop.hpp"
#include "tsp.hpp"

PLASMID_EXPORT(plasmid::Tsp, plasmid::FlowShop)
