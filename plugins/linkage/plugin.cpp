#include <plasmid/plasmid.hpp>

#include "declared.hpp"
#include "dsm.hpp"
#include "mdl.hpp"
#include "simultaneity.hpp"
#include "tree.hpp"

PLASMID_EXPORT(plasmid::Declared, plasmid::Mdl, plasmid::Simultaneity, plasmid::Dsm, plasmid::LinkageTree)
