/* The kind "evaluator": where batches are scored. */
#ifndef PLASMID_ABI_EVALUATOR_H
#define PLASMID_ABI_EVALUATOR_H

#include <plasmid/abi/population.h>
#include <plasmid/abi/status.h>

/* Rows that wait for the problem's scores. The host owns it, and lends it for one call. */
typedef struct plasmid_batch {
    uint32_t size;
    uint32_t concurrent; /* Whether `score` may run on several threads at once. */
    const plasmid_population* rows;
    /* Has the problem score a range of the rows. */
    plasmid_status (*score)(const struct plasmid_batch* batch, uint32_t first, uint32_t count);
    /* Whether rows after this scored range are still wanted: not once it met the target, or the run was stopped. Any
       thread may call it. */
    uint32_t (*wants_more)(const struct plasmid_batch* batch, uint32_t first, uint32_t count);
} plasmid_batch;

typedef struct plasmid_evaluator {
    uint32_t size;
    /* Scores the first rows, at least one, and says how many. The host commits those and calls again for the rest, so
       returning every few milliseconds keeps a run responsive. */
    plasmid_status (*dispatch)(void* self, const plasmid_batch* batch, uint32_t* scored);
} plasmid_evaluator;

#endif
