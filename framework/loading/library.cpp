#include "loading/library.hpp"

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <map>
#include <plasmid/error.hpp>

#include "config/value.hpp"
#include "host/crash.hpp"
#include "host/host_table.hpp"
#include "platform/platform.hpp"

namespace plasmid {
namespace {

std::map<const plasmid_component*, std::string>& libraries() {
    static std::map<const plasmid_component*, std::string> files;
    return files;
}

}  // namespace

std::span<const plasmid_component* const> load_library(const std::filesystem::path& file) {
    const auto refuse = [&](const std::string& cause) { throw BadInput(cause, file.string()); };
    if (platform::is_truncated(file))
        refuse("this library is truncated, as by an interrupted copy or build. Copy or build it again.");

    // Never unloaded: an exception or a thread of the plugin's may outlive anything that could own it.
    static auto& loaded = *new std::vector<boost::dll::shared_library>;
    boost::dll::shared_library& library = loaded.emplace_back();
    std::error_code error;
    const crash::Loading loading(file.string());
    library.load(file, boost::dll::load_mode::rtld_now | boost::dll::load_mode::load_with_altered_search_path, error);
    if (error) refuse("cannot load this as a library: " + platform::loader_error(error));
    if (!library.has("plasmid_entry")) {
        refuse(
            "this library is not a Plasmid plugin: it does not export plasmid_entry. In C++, PLASMID_EXPORT does "
            "that.");
    }

    const plasmid_library* plugin = library.get<plasmid_entry_function>("plasmid_entry")(&host_table());
    if (plugin == nullptr) refuse("this plugin failed to describe its components. Their constructors must not throw.");
    if (plugin->abi_version != PLASMID_ABI_VERSION) {
        refuse(text("this plugin is for ABI version ", plugin->abi_version, ", but this Plasmid has version ",
                    PLASMID_ABI_VERSION, ". Build it again with this Plasmid's SDK."));
    }
    if (plugin->host_size > sizeof(plasmid_host))
        refuse("this plugin needs a newer Plasmid. Upgrade, or build it again with this Plasmid's SDK.");
    for (const plasmid_component* component : entries(plugin->components)) libraries()[component] = file.string();
    return entries(plugin->components);
}

std::string library_of(const plasmid_component* component) {
    const auto found = libraries().find(component);
    return found == libraries().end() ? "" : found->second;
}

std::filesystem::path program_path() { return boost::dll::program_location(); }

}  // namespace plasmid
