#pragma once

#include <plasmid/plasmid.hpp>

#include "common/given_groups.hpp"

namespace plasmid {

class Declared {
public:
    static constexpr About about{"declared", "The problem's own structure, or the groups that the config lists",
                                 spaces::discrete | spaces::reals};

    void parameters(auto& declare) { given_.parameters(declare); }
    void start(Context context) { sets_ = given_.read(context); }
    Sets group(Parents /*parents*/, Random& /*random*/) const { return sets_; }

private:
    GivenGroups given_;
    Sets sets_;
};

}  // namespace plasmid
