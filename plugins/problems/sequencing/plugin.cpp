#include <plasmid/plasmid.hpp>

#include "beam_search.hpp"
#include "flowshop.hpp"
#include "lin_kernighan.hpp"
#include "tsp.hpp"

PLASMID_EXPORT(plasmid::Tsp, plasmid::LinKernighan, plasmid::FlowShop, plasmid::BeamSearch)
