#include <plasmid/plasmid.hpp>

#include "coincidence.hpp"
#include "histograms.hpp"

PLASMID_EXPORT(plasmid::EdgeHistogram, plasmid::NodeHistogram, plasmid::Coincidence)
