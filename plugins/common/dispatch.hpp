#pragma once

#include <hwy/targets.h>

#include <cstdlib>
#include <string_view>

/// Each kernel is compiled for several instruction sets and chosen at run time, and gives the same result on all of
/// them. PLASMID_SIMD=off picks the plainest.
namespace plasmid::kernels {

/// Runs as a library is loaded, before Highway has chosen anything.
inline const bool simd_switched_off = []() noexcept {
    const char* setting = std::getenv("PLASMID_SIMD");
    const bool off = setting != nullptr && std::string_view(setting) == "off";
    if (off) hwy::DisableTargets(HWY_TARGETS & ~HWY_STATIC_TARGET);
    return off;
}();

}  // namespace plasmid::kernels
