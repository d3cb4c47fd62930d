#include <plasmid/formats.hpp>
#include <plasmid/plasmid.hpp>

/// Writes out a study of `plasmid compare`, which arrives as JSON.
struct MyComponent {
    static constexpr plasmid::About about{"my-component", "Save the whole study as one file"};

    std::string file = "study.json";

    void parameters(auto& declare) { declare(file, "file", "Its name within the study's folder"); }

    void publish(const char* study, const char* folder) const {
        plasmid::save_text(plasmid::text(folder, '/', file), study);
    }
};

PLASMID_EXPORT(MyComponent)
