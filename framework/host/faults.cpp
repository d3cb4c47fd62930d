#include "host/faults.hpp"

#include <plasmid/text.hpp>
#include <utility>

#include "loading/library.hpp"

namespace plasmid::faults {
namespace {

thread_local std::string message;
thread_local const char* default_place = nullptr;

std::string compose(const plasmid_component* component, plasmid_status status, const char* place, const char* cause) {
    if (status == PLASMID_BAD_INPUT && place != nullptr) return text(place, ": ", cause);
    if (place == nullptr) place = default_place;
    std::string line = place == nullptr ? "" : text(place, ": ");
    if (component != nullptr) {
        line += text(component->kind, ' ', quote(component->name));
        const std::string library = library_of(component);
        if (status != PLASMID_BAD_INPUT) line += library.empty() ? " failed" : text(" in ", library, " failed");
        line += ": ";
    }
    return line + cause;
}

}  // namespace

plasmid_status record(const plasmid_component* component, plasmid_status status, const char* place,
                      const char* cause) noexcept {
    try {
        message = compose(component, status, place, cause == nullptr ? "" : cause);
    } catch (const std::bad_alloc&) {
        message.clear();
    }
    return status;
}

const char* last() noexcept {
    return message.empty() ? "a component failed without saying why. It should call plasmid_host.fail."
                           : message.c_str();
}

void restore(std::string carried) { message = std::move(carried); }

DefaultPlace::DefaultPlace(const char* place) : outer_(std::exchange(default_place, place)) {}
DefaultPlace::~DefaultPlace() { default_place = outer_; }

}  // namespace plasmid::faults
