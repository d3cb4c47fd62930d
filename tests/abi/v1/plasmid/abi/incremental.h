/* Incremental evaluation: scoring small changes to a genome for less than a full evaluation. */
#ifndef PLASMID_ABI_INCREMENTAL_H
#define PLASMID_ABI_INCREMENTAL_H

#include <plasmid/abi/population.h>
#include <plasmid/abi/status.h>

enum {
    PLASMID_ASSIGN = 0,  /* Bits and integers: gene `first` becomes `second`, which differs from its present value. */
    PLASMID_SWAP = 1,    /* Permutations: positions `first` and `second` exchange their items. */
    PLASMID_REVERSE = 2, /* Permutations: positions `first` to `second`, inclusive, are reversed. first < second. */
    PLASMID_INSERT = 3,  /* Permutations: the item at `first` is taken out and put back so that it is at `second`. */
    PLASMID_SHIFT = 4 /* Reals: `second` holds the bits of a float, which is added to gene `first`. The sum is rounded,
                         halves up, if the gene is whole, and then clamped to its bounds. */
};

typedef struct plasmid_move {
    uint32_t type;
    uint32_t first;
    uint32_t second;
} plasmid_move;

/* An extension of problems with one objective. Only the host calls it: algorithms go through plasmid_host.open_cursor.
   A cursor holds whatever makes moves cheap to score. The host holds the genome, and passes it to each call as it is
   before the move. Scores are those of the whole genome, as `evaluate` would give them. */
#define PLASMID_INCREMENTAL "plasmid.incremental/1"
typedef struct plasmid_incremental {
    uint32_t size;
    plasmid_status (*open)(void* self, void** cursor);
    void (*close)(void* cursor);
    /* Forgets everything, and starts from this genome. */
    plasmid_status (*load)(void* cursor, const void* genome);
    /* Scores each move on its own. Changes nothing. */
    plasmid_status (*score)(void* cursor, const void* genome, const plasmid_move* moves, uint32_t count,
                            plasmid_score* scores);
    /* Takes one move, and gives the score after it. */
    plasmid_status (*commit)(void* cursor, const void* genome, plasmid_move move, plasmid_score* score);
    /* May be NULL. The genes worth changing now, such as vertices in conflict. Valid until the cursor's next load,
       commit or focus. */
    plasmid_status (*focus)(void* cursor, const void* genome, const uint32_t** genes, uint32_t* count);
    /* May be NULL. The moves worth trying at one gene or position, such as those toward near cities. Valid until the
       cursor's next call. An instance that never has such advice sets *count to UINT32_MAX. */
    plasmid_status (*suggest)(void* cursor, const void* genome, uint32_t gene, const plasmid_move** moves,
                              uint32_t* count);
} plasmid_incremental;

#endif
