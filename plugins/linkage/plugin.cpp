#include "declared.hpp"

PLASMID_EXPORT(plasmid::Declared)
