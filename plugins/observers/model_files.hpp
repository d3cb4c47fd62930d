#pragma once

#include "log_file.hpp"

namespace plasmid {

struct ModelFiles {
    static constexpr About about{
        "model", "Write what the algorithm has learned by the end as model.json, and a network also as model.dot"};

    Context context;
    void start(Context given) { context = given; }

    void on_end(const Progress& progress) const {
        if (context.folder() == nullptr) return;
        for (const char* format : {"json", "dot"}) {
            const std::string shown = Instance::show(*progress.algorithm, format);
            if (shown.empty()) continue;
            const auto path = std::filesystem::path(context.folder()) / text("model.", format);
            if (!(std::ofstream(path, std::ios::binary) << shown << '\n' << std::flush))
                throw std::runtime_error("cannot write " + path.string() + ". Is the disk full?");
        }
    }
};

}  // namespace plasmid
