#include <plasmid/plasmid.hpp>

/// Watches a run. It may also have on_begin, on_tick and on_end, and write files into context.folder().
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "Tell the best now and then"};

    std::uint64_t every = 100;
    plasmid::Context context;

    void parameters(auto& declare) { declare(every, "every", "Generations between two lines").at_least(1); }
    void start(plasmid::Context given) { context = given; }

    void on_step(const plasmid::Progress& progress) const {
        if (progress.generations % every != 0) return;
        context.note(plasmid::text("generation ", progress.generations, ": best ", progress.best.value));
    }
};

PLASMID_EXPORT(MyComponent)
