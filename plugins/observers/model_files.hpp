#pragma once

#include <plasmid/formats.hpp>

#include "log_file.hpp"

namespace plasmid {

struct ModelFiles {
    static constexpr About about{
        "model", "Write what the algorithm has learned by the end as model.json, and a network also as model.dot"};

    Context context;
    void start(Context given) { context = given; }

    void on_end(const Progress& progress) const {
        if (progress.summary == nullptr) return;
        for (const char* format : {"json", "dot"}) {
            const std::string shown = Instance::show(*progress.algorithm, format);
            if (!shown.empty()) save_text(text(context.folder(), "/model.", format), shown + '\n');
        }
    }
};

}  // namespace plasmid
