#include "genetic.hpp"
#include "marginal_product.hpp"
#include "univariate.hpp"

PLASMID_EXPORT(plasmid::Genetic, plasmid::Univariate, plasmid::Compact, plasmid::MarginalProduct)
