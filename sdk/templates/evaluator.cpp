#include <plasmid/plasmid.hpp>

/// Decides where and in what portions the problem scores a batch.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "Score a few rows at a time, on the calling thread"};

    plasmid::Index rows = 16;
    void parameters(auto& declare) { declare(rows, "rows", "Rows in a portion").at_least(1); }

    // Score the first rows, and say how many. The host counts them, and calls again for the rest.
    plasmid::Index dispatch(plasmid::Batch batch) const {
        const plasmid::Index count = std::min(rows, batch.size());
        batch.score(0, count);
        return count;
    }
};

PLASMID_EXPORT(MyComponent)
