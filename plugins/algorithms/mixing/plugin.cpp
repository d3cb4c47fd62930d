#include "dsmga2.hpp"
#include "gomea.hpp"
#include "memetic.hpp"
#include "p3.hpp"

PLASMID_EXPORT(plasmid::Gomea, plasmid::Pyramid, plasmid::Dsmga2, plasmid::Memetic)
