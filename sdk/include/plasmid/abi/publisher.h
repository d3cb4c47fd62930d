/* The kind "publisher": writing out the results of a study. */
#ifndef PLASMID_ABI_PUBLISHER_H
#define PLASMID_ABI_PUBLISHER_H

#include <plasmid/abi/status.h>

typedef struct plasmid_publisher {
    uint32_t size;
    /* `study` is JSON, as docs/experiments.md describes it. A study that is continued or extended publishes into the
       same folder again. Its context has no space. */
    plasmid_status (*publish)(void* self, const char* study, const char* folder);
} plasmid_publisher;

#endif
