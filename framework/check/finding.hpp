#pragma once

#include <plasmid/space.hpp>
#include <span>
#include <string>

namespace plasmid {

/// Thrown where a component breaks its contract. It is no std::exception, so that nothing on the way takes it for one.
struct Finding {
    std::string check;
    std::string advice;  ///< What is wrong, and what to change.
};

/// Thrown when a check cannot be made.
struct Skipped {
    std::string reason;
};

template <class... Parts>
void expect(bool holds, const char* check, const Parts&... advice) {
    if (!holds) throw Finding{check, text(advice...)};
}

/// `what` is where the genes stand, as "one of its sets".
inline void expect_genes(std::span<const Index> genes, SpaceView space, const char* what) {
    std::vector<Index> sorted(genes.begin(), genes.end());
    std::ranges::sort(sorted);
    expect(sorted.empty() || sorted.back() < space.length(), "indices", what, " has a gene beyond the length of ",
           space.length(), ". Count genes from 0.");
    expect(std::ranges::adjacent_find(sorted) == sorted.end(), "indices", what, " has a gene twice. List each once.");
}

}  // namespace plasmid
