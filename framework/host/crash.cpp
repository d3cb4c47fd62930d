#include "host/crash.hpp"

#include <algorithm>
#include <list>
#include <plasmid/text.hpp>
#include <vector>

#include "config/value.hpp"
#include "loading/library.hpp"
#include "platform/platform.hpp"

namespace plasmid::crash {
namespace {

struct Suspect {
    const plasmid_component* component;
    const void* module;
    std::string name;
    std::vector<const void*> functions;
};

/// All of it is prepared beforehand, since nothing may be allocated after a crash.
std::list<Suspect> suspects;
std::string being_loaded;

void add_table(std::vector<const void*>& functions, const void* table) {
    const auto* slots = static_cast<const void* const*>(table);
    functions.insert(functions.end(), slots + 1, slots + *static_cast<const std::uint32_t*>(table) / sizeof(void*));
}

/// The component through whose function the innermost plugin was entered.
const Suspect* entered(const void* module, std::span<const platform::Frame> frames) {
    for (const platform::Frame& frame : frames) {
        for (const Suspect& suspect : suspects) {
            if (std::ranges::count(suspect.functions, frame.function) > 0)
                return suspect.module == module ? &suspect : nullptr;
        }
    }
    return nullptr;
}

void report(const char* cause, std::span<const platform::Frame> frames) {
    using platform::write_error;
    const auto innermost = std::ranges::find_first_of(frames, suspects, {}, &platform::Frame::module, &Suspect::module);
    const void* module = innermost == frames.end() ? nullptr : innermost->module;
    write_error("\nPlasmid crashed (");
    write_error(cause);
    if (!being_loaded.empty()) {
        write_error(") while loading ");
        write_error(being_loaded);
    } else if (const Suspect* culprit = entered(module, frames)) {
        write_error(") in ");
        write_error(culprit->name);
    } else {
        // The stack does not tell, as after a tail call or when it is damaged.
        write_error(module == nullptr ? ") outside any plugin's code" : ")");
        const char* joint = module == nullptr ? ", while using " : " in ";
        for (const Suspect& suspect : suspects) {
            if (module != nullptr && suspect.module != module) continue;
            write_error(joint);
            write_error(suspect.name);
            joint = module == nullptr ? ", " : " or ";
        }
    }
    write_error(".\n");
}

}  // namespace

void report_from_now_on() { platform::catch_crashes(report); }

void note_use(const plasmid_component& component) {
    if (std::ranges::count(suspects, &component, &Suspect::component) > 0) return;
    std::vector<const void*> functions{
        reinterpret_cast<const void*>(component.create), reinterpret_cast<const void*>(component.destroy),
        reinterpret_cast<const void*>(component.state), reinterpret_cast<const void*>(component.offers)};
    add_table(functions, component.table);
    for (const auto& [id, table] : extensions_of(component)) add_table(functions, table);
    std::erase(functions, nullptr);
    const void* module = platform::module_of(functions.front());
    suspects.push_back({&component, module,
                        text(component.kind, ' ', quote(component.name), " of ", library_of(&component)),
                        std::move(functions)});
}

Loading::Loading(std::string library) { being_loaded = std::move(library); }
Loading::~Loading() { being_loaded.clear(); }

}  // namespace plasmid::crash
