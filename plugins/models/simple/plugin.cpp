#include "genetic.hpp"
#include "univariate.hpp"

PLASMID_EXPORT(plasmid::Genetic, plasmid::Univariate, plasmid::Compact)
