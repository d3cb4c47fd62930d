#pragma once

#include <plasmid/abi.h>

namespace plasmid {

/// What plugins call. The first use also makes it the SDK's `host()`, so that the host can use the SDK's handles.
const plasmid_host& host_table();

}  // namespace plasmid
