/* The kind "linkage": finding the genes that belong together. */
#ifndef PLASMID_ABI_LINKAGE_H
#define PLASMID_ABI_LINKAGE_H

#include <plasmid/abi/population.h>
#include <plasmid/abi/random.h>
#include <plasmid/abi/status.h>

typedef struct plasmid_linkage {
    uint32_t size;
    /* Gives sets that are not empty and hold no gene twice. They need not cover every gene. The instance keeps the
       arrays until its next call. It may score genomes of its own through its context. */
    plasmid_status (*group)(void* self, const plasmid_parents* parents, plasmid_random* random, plasmid_sets* sets);
} plasmid_linkage;

#endif
