#pragma once

#include <plasmid/abi.h>

#include <new>
#include <plasmid/text.hpp>
#include <stdexcept>
#include <string>
#include <utility>

namespace plasmid {

namespace detail {
inline const plasmid_host* host_table = nullptr;
}

inline const plasmid_host& host() { return *detail::host_table; }

/// Throw this when a file or a setting of the user's is at fault. Any other exception counts as a failed run.
class BadInput : public std::runtime_error {
public:
    /// The place is where to look, as "order.csv:14". Without one, the message points at the component in the config.
    explicit BadInput(const std::string& cause, std::string place = {})
        : std::runtime_error(cause), place_(std::move(place)) {}

    const std::string& place() const { return place_; }

private:
    std::string place_;
};

/// Unwinds a step when the run is over. It is no std::exception, so that handlers for faults let it pass.
struct Stopped {};

/// A fault of the host or of another component, whose message the host already has.
struct Reported : std::runtime_error {
    explicit Reported(plasmid_status cause) : std::runtime_error(host().last_error()), status(cause) {}
    plasmid_status status;
};

namespace detail {

[[noreturn]] inline void raise(plasmid_status status) {
    if (status == PLASMID_STOPPED) throw Stopped{};
    throw Reported(status);
}

inline plasmid_status report_current_exception(const plasmid_component* component) noexcept {
    try {
        throw;
    } catch (const Stopped&) {
        return PLASMID_STOPPED;
    } catch (const Reported& fault) {
        return fault.status;
    } catch (const BadInput& fault) {
        const char* place = fault.place().empty() ? nullptr : fault.place().c_str();
        return host().fail(component, PLASMID_BAD_INPUT, place, fault.what());
    } catch (const std::bad_alloc&) {
        return host().fail(component, PLASMID_FAILED, nullptr, "out of memory");
    } catch (const std::exception& fault) {
        return host().fail(component, PLASMID_FAILED, nullptr, fault.what());
    } catch (...) {
        return host().fail(component, PLASMID_FAILED, nullptr, "it threw something that is no std::exception");
    }
}

}  // namespace detail

/// Turns a status that came across the ABI into an exception.
inline void check(plasmid_status status) {
    if (status != PLASMID_OK) [[unlikely]]
        detail::raise(status);
}

/// Turns an exception into a status that may cross the ABI. The component, which may be null, gets the blame.
template <class Action>
plasmid_status guard(const plasmid_component* component, const Action& action) noexcept {
    try {
        action();
        return PLASMID_OK;
    } catch (...) {
        return detail::report_current_exception(component);
    }
}

}  // namespace plasmid
