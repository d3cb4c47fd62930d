#pragma once

#include <plasmid/abi.h>

#include <string>

/// The message of the last fault on each thread.
namespace plasmid::faults {

/// plasmid_host.fail.
plasmid_status record(const plasmid_component* component, plasmid_status status, const char* place,
                      const char* cause) noexcept;

/// plasmid_host.last_error.
const char* last() noexcept;

/// Carries a message over from another thread.
void restore(std::string carried);

/// While one lives, a complaint about bad input that gives no place gets this one.
class DefaultPlace {
public:
    explicit DefaultPlace(const char* place);
    DefaultPlace(const DefaultPlace&) = delete;
    DefaultPlace& operator=(const DefaultPlace&) = delete;
    ~DefaultPlace();

private:
    const char* outer_;
};

}  // namespace plasmid::faults
