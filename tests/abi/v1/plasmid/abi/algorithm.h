/* The kinds "algorithm" and "local-search". */
#ifndef PLASMID_ABI_ALGORITHM_H
#define PLASMID_ABI_ALGORITHM_H

#include <plasmid/abi/population.h>
#include <plasmid/abi/random.h>
#include <plasmid/abi/status.h>

enum {
    PLASMID_SEARCHING = 0,
    PLASMID_CONVERGED = 1, /* Further steps are allowed, but a fresh start would do more good. */
    PLASMID_FINISHED = 2   /* Nothing is left to try. No further step follows. */
};

typedef struct plasmid_algorithm {
    uint32_t size;
    /* One bounded piece of search, such as a generation. *phase arrives as PLASMID_SEARCHING. After any status but
       PLASMID_OK the instance is only asked to show itself, and destroyed, so a step may be left at any point. */
    plasmid_status (*step)(void* self, plasmid_random* random, uint32_t* phase);
    /* May be NULL. Lends the current members, scored, until the next step. Keys and weights may be unset. *members
       arrives zeroed, and stays so if there are none. */
    plasmid_status (*members)(void* self, plasmid_population* members);
} plasmid_algorithm;

/* An extension of algorithms: work from genomes that its owner has found. */
#define PLASMID_ADOPT "plasmid.adopt/1"
typedef struct plasmid_adopt {
    uint32_t size;
    /* The rows are scored, and stay as they are. In all else, this call is a step. */
    plasmid_status (*adopt)(void* self, const plasmid_population* rows, plasmid_random* random);
} plasmid_adopt;

typedef struct plasmid_local_search {
    uint32_t size;
    /* Rows arrive scored. Replaces each genome and its score by one that is no worse. */
    plasmid_status (*improve)(void* self, const plasmid_population* rows, plasmid_random* random);
} plasmid_local_search;

#endif
