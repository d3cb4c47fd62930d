#include <plasmid/plasmid.hpp>

/// Each offspring challenges one member.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "An offspring replaces a random member, unless it is worse"};

    // The pool is the members and then the offspring. survivors[place] starts as the member in that place.
    static void replace(plasmid::PopulationView pool, std::span<plasmid::Index> survivors, plasmid::Random& random) {
        for (auto offspring = static_cast<plasmid::Index>(survivors.size()); offspring < pool.size(); ++offspring) {
            plasmid::Index& holder = survivors[random.below(survivors.size())];
            holder = pool.better_of(offspring, holder);
        }
    }
};

PLASMID_EXPORT(MyComponent)
