#pragma once

#include <plasmid/abi.h>

#include <string>

/// Names the plugin that crashed. It costs a run nothing: the stack is matched against the components' tables only
/// afterwards.
namespace plasmid::crash {

void report_from_now_on();

/// Makes a component a suspect.
void note_use(const plasmid_component& component);

/// While one lives, a crash is blamed on the library that is being loaded.
class Loading {
public:
    explicit Loading(std::string library);
    Loading(const Loading&) = delete;
    Loading& operator=(const Loading&) = delete;
    ~Loading();
};

}  // namespace plasmid::crash
