/* The one symbol that a plugin exports. */
#ifndef PLASMID_ABI_LIBRARY_H
#define PLASMID_ABI_LIBRARY_H

#include <plasmid/abi/host.h>

/* The host refuses a library of any other version. Within a version, tables only grow at their end. */
#define PLASMID_ABI_VERSION 1

typedef struct plasmid_library {
    uint32_t abi_version; /* PLASMID_ABI_VERSION. First in every version. */
    uint32_t host_size;   /* sizeof(plasmid_host), so that an older host can refuse the library. */
    const plasmid_component* const* components; /* Ends with NULL. */
} plasmid_library;

#ifdef __cplusplus
#define PLASMID_C_LINKAGE extern "C"
#else
#define PLASMID_C_LINKAGE
#endif

#ifdef _WIN32
#define PLASMID_ENTRY PLASMID_C_LINKAGE __declspec(dllexport)
#else
#define PLASMID_ENTRY PLASMID_C_LINKAGE __attribute__((visibility("default")))
#endif

/* A plugin defines

       PLASMID_ENTRY const plasmid_library* plasmid_entry(const plasmid_host* host)

   which keeps `host` for later, without calling it, and returns static data. The library is never unloaded. */
typedef const plasmid_library* plasmid_entry_function(const plasmid_host* host);

#endif
