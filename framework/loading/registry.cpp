#include "loading/registry.hpp"

#include <algorithm>
#include <cstdlib>
#include <plasmid/error.hpp>
#include <sstream>

#include "config/yaml.hpp"
#include "loading/descriptor.hpp"
#include "loading/library.hpp"
#include "platform/platform.hpp"

namespace plasmid {

namespace fs = std::filesystem;

fs::path bundled_folder() { return program_path().parent_path().parent_path() / "lib" / "plasmid"; }

Registry::Registry() : defaults_(read_yaml(bundled_folder() / "defaults.yaml")) {
    add(bundled_folder());
    const char* variable = std::getenv("PLASMID_PLUGIN_PATH");
    std::istringstream list(variable == nullptr ? "" : variable);
    // As with PATH, an entry that is gone is passed over. Unlike there, an empty one is not the current folder.
    for (std::string entry; std::getline(list, entry, platform::path_list_separator);) {
        if (!entry.empty() && fs::exists(entry)) add(entry);
    }
}

void Registry::add(const fs::path& path) {
    if (!fs::exists(path)) throw BadInput("there is no such plugin. Is it built?", path.string());
    const bool whole_folder = fs::is_directory(path);
    if (!whole_folder && !path.string().ends_with(Preset::file_suffix)) add_library(path);

    std::set<fs::path> files;
    std::error_code unlisted;
    for (const auto& entry : fs::directory_iterator(whole_folder ? path : fs::absolute(path).parent_path(), unlisted)) {
        if (!entry.path().filename().string().starts_with('.')) files.insert(entry.path());
    }
    if (whole_folder && unlisted) throw BadInput("cannot read this folder: " + unlisted.message() + ".", path.string());
    for (const fs::path& file : files) {
        if (whole_folder && file.extension() == platform::library_extension) add_library(file);
        if (file.string().ends_with(Preset::file_suffix) && is_new(file)) {
            const Preset preset(file);
            add_entry({preset.kind, preset.name, preset.summary, file, nullptr, preset});
        }
    }
}

bool Registry::is_new(const fs::path& file) { return files_.insert(fs::weakly_canonical(file)).second; }

void Registry::add_library(const fs::path& file) {
    if (!is_new(file)) return;
    int position = 0;
    for (const plasmid_component* component : load_library(fs::absolute(file))) {
        ++position;
        try {
            check_descriptor(*component);
        } catch (const std::invalid_argument& fault) {
            const std::string name = component->name == nullptr ? text(position) : quote(component->name);
            throw BadInput(text("the descriptor of component ", name, " is faulty: ", fault.what()), file.string());
        }
        add_entry({component->kind, component->name, component->summary, file, component});
    }
}

void Registry::add_entry(Entry entry) {
    if (const Entry* first = find(entry.kind, entry.name)) {
        throw BadInput(text("the ", entry.kind, ' ', quote(entry.name), " is also in ", first->file.string(),
                            ". Rename one, or load only one."),
                       entry.file.string());
    }
    entries_.push_back(std::move(entry));
}

const Registry::Entry* Registry::find(std::string_view kind, std::string_view name) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.name == name && entry.kind == kind; });
    return found == entries_.end() ? nullptr : &*found;
}

Names Registry::names(std::string_view kind) const {
    Names found;
    for (const Entry& entry : entries_) {
        if (entry.kind == kind) found.push_back(entry.name);
    }
    std::ranges::sort(found);
    return found;
}

Names Registry::kinds() const {
    std::set<std::string> others;
    for (const Entry& entry : entries_) others.insert(entry.kind);
    Names found{"problem", "algorithm"};
    for (const std::string& kind : found) others.erase(kind);
    found.insert(found.end(), others.begin(), others.end());
    return found;
}

const Node& Registry::defaults(std::string_view section) const {
    const Node* node = defaults_.find(section);
    if (node == nullptr)
        defaults_.place.refuse("the defaults lack the section " + quote(section) + ". Install Plasmid again.");
    return *node;
}

const Registry::Entry* Registry::wrapper(std::string_view kind, std::string_view parameter) const {
    const Node* of_kind = defaults("wrappers").find(kind);
    const Node* name = of_kind == nullptr ? nullptr : of_kind->find(parameter);
    const Entry* entry = name == nullptr ? nullptr : find(kind, name->text);
    return entry != nullptr && entry->component != nullptr ? entry : nullptr;
}

}  // namespace plasmid
