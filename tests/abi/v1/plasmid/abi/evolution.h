/* The parts of a generation: "ranking", "selection", "model", "crossover", "mutation" and "replacement". */
#ifndef PLASMID_ABI_EVOLUTION_H
#define PLASMID_ABI_EVOLUTION_H

#include <plasmid/abi/population.h>
#include <plasmid/abi/random.h>
#include <plasmid/abi/status.h>

typedef struct plasmid_ranking {
    uint32_t size;
    /* Writes the key and the weight of every row from the scores. */
    plasmid_status (*rank)(void* self, const plasmid_population* pool);
} plasmid_ranking;

typedef struct plasmid_selection {
    uint32_t size;
    /* Writes `count` indices of rows, in any order. The pool is ranked and not empty. */
    plasmid_status (*select)(void* self, const plasmid_population* pool, uint32_t* chosen, uint32_t count,
                             plasmid_random* random);
} plasmid_selection;

typedef struct plasmid_model {
    uint32_t size;
    /* May be NULL. */
    plasmid_status (*learn)(void* self, const plasmid_parents* parents, plasmid_random* random);
    /* Follows `learn` in the same step, with the same parents. Overwrites every offspring, which arrives holding some
       genome of the space or zeros. */
    plasmid_status (*sample)(void* self, const plasmid_parents* parents, const plasmid_population* offspring,
                             plasmid_random* random);
} plasmid_model;

typedef struct plasmid_crossover {
    uint32_t size;
    /* May be NULL. Comes before `cross` in each step. */
    plasmid_status (*learn)(void* self, const plasmid_parents* parents, plasmid_random* random);
    /* Turns rows 0 and 1, 2 and 3 and so on from two parents into their two children. The count is even. */
    plasmid_status (*cross)(void* self, const plasmid_population* rows, plasmid_random* random);
} plasmid_crossover;

typedef struct plasmid_mutation {
    uint32_t size;
    /* Changes the genomes in place. */
    plasmid_status (*mutate)(void* self, const plasmid_population* rows, plasmid_random* random);
} plasmid_mutation;

typedef struct plasmid_replacement {
    uint32_t size;
    /* The pool is `places` members followed by at least one offspring, all ranked together. survivors[i] arrives as i,
       which keeps member i. To replace that member, write the row of an offspring there. */
    plasmid_status (*replace)(void* self, const plasmid_population* pool, uint32_t* survivors, uint32_t places,
                              plasmid_random* random);
} plasmid_replacement;

#endif
