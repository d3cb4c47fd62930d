/* The kind "observer": watching a run without changing it. */
#ifndef PLASMID_ABI_OBSERVER_H
#define PLASMID_ABI_OBSERVER_H

#include <plasmid/abi/component.h>

/* The host owns it and all that it points to, and lends them for one call. */
typedef struct plasmid_progress {
    uint32_t size;
    uint32_t has_best;
    uint64_t generations;
    uint64_t evaluations;
    uint64_t partial_evaluations;
    plasmid_score best;                /* In the problem's own direction; the first objective of several. */
    double direction;                  /* 1 or -1: turns a member's first value into the problem's own. */
    double seconds;                    /* For `tick` and `end` only. */
    double seconds_left;               /* For `tick` only: an estimate, or negative if there is none. */
    const plasmid_population* members; /* For `step` only, and only if the algorithm has any. Otherwise NULL. */
    const plasmid_instance* algorithm; /* To ask for its extensions. NULL for `tick`. */
    /* The rest is for `end` only, in a run with a folder, and not if a resumed run ends short of the result that the
       folder has. Otherwise NULL. */
    const plasmid_instance* problem;    /* To ask for its extensions, in a black-box run too. */
    const plasmid_population* best_row; /* One row, or none. */
    const plasmid_population* front;    /* With several objectives, the unbeaten rows, from the first's best. */
    const double* directions;           /* As `direction`, for each objective. */
    const char* summary;                /* A JSON object of the lines that the program prints at the end. */
} plasmid_progress;

/* Any of these may be NULL. */
typedef struct plasmid_observer {
    uint32_t size;
    /* The context's folder is ready from here on. */
    plasmid_status (*begin)(void* self, const plasmid_progress* progress);
    /* After each whole step, which may be millions of times a second. */
    plasmid_status (*step)(void* self, const plasmid_progress* progress);
    /* About ten times a second between `begin` and `end`, on another thread, even while `step` runs. Its status is
       ignored. */
    plasmid_status (*tick)(void* self, const plasmid_progress* progress);
    /* However the search ended, short of a crash. */
    plasmid_status (*end)(void* self, const plasmid_progress* progress);
} plasmid_observer;

#endif
