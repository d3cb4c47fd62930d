/* The kind "problem", and its simple extensions. */
#ifndef PLASMID_ABI_PROBLEM_H
#define PLASMID_ABI_PROBLEM_H

#include <plasmid/abi/population.h>
#include <plasmid/abi/status.h>

enum { PLASMID_MAXIMIZE = 0, PLASMID_MINIMIZE = 1 };

/* For a problem whose scores take long, such as an outside program. The host then scores one row at a call, whose key
   is a seed below 2^31 for that evaluation; journals each score as it comes; and wants a stated stop rule. */
typedef struct plasmid_costly {
    uint32_t size;
    uint32_t workers;         /* Calls that may run at once, whatever the run's threads. At least 1. */
    uint32_t cache;           /* Scores to remember, so that a genome is not scored again. */
    uint32_t repeats;         /* Not 0 if scores are noisy: fresh scores of the best genome, whose mean is reported. */
    uint32_t patience;        /* Not 0: the run fails if this many scores fail before any succeeds. */
    const char* const* files; /* On which scores depend, beside its file parameters. Ends with NULL. May be NULL. */
} plasmid_costly;

/* The host zeroes this and sets its size. The problem fills it in, and keeps what it points to until it is destroyed.
 */
typedef struct plasmid_task {
    uint32_t size;
    uint32_t has_optimum;
    plasmid_space space;
    const uint8_t* goals; /* One an objective. NULL: maximise them all. */
    double optimum;      /* A value at which nothing is left to gain. It is the default target; no algorithm sees it. */
    const char* summary; /* What was read, in a few words, or NULL. */
    const plasmid_costly* costly; /* Or NULL. */
} plasmid_task;

typedef struct plasmid_problem {
    uint32_t size;
    /* Called once, before any other function. */
    plasmid_status (*define)(void* self, plasmid_task* task);
    /* Writes the values of every row, and any violation; those arrive as zero. A number that is not finite fails that
       row alone, while a failing status ends the run. Keys and weights may be NULL. A long evaluation polls its
       context, and may end with PLASMID_STOPPED. */
    plasmid_status (*evaluate)(void* self, const plasmid_population* rows);
} plasmid_problem;

/* The score is a sum of terms, each of which depends on one set of genes. */
#define PLASMID_STRUCTURE "plasmid.structure/1"
typedef struct plasmid_structure {
    uint32_t size;
    /* The problem keeps the arrays until it is destroyed. */
    plasmid_status (*sets)(void* self, plasmid_sets* sets);
} plasmid_structure;

/* The algorithm that suits this problem best. The default algorithm follows this advice. */
#define PLASMID_RECOMMEND "plasmid.recommend/1"
typedef struct plasmid_recommend {
    uint32_t size;
    /* Sets *yaml to a recipe, or to "" for no advice. It stays valid until the next call on the instance. */
    plasmid_status (*recommend)(void* self, const char** yaml);
} plasmid_recommend;

/* What a genome means, for results. */
#define PLASMID_DETAILS "plasmid.details/1"
typedef struct plasmid_details {
    uint32_t size;
    /* Sets *json to a JSON object, which stays valid until the next call on the instance. If it has a text "summary",
       people are shown that instead of the genome. */
    plasmid_status (*details)(void* self, const void* genome, const char** json);
} plasmid_details;

/* A drawing of what a genome means, for reports. */
#define PLASMID_PICTURE "plasmid.picture/1"
typedef struct plasmid_picture {
    uint32_t size;
    /* Sets *json to a picture as docs/pictures.md describes it, or to "" for none. It stays valid until the next call
       on the instance. */
    plasmid_status (*picture)(void* self, const void* genome, const char** json);
} plasmid_picture;

/* Files that hold what a genome means, which the host saves beside the result. */
#define PLASMID_OUTPUTS "plasmid.outputs/1"
typedef struct plasmid_outputs {
    uint32_t size;
    /* Calls save(data, ...) for each file. A name is letters, digits, hyphens, underscores and dots. */
    plasmid_status (*outputs)(void* self, const void* genome, void* data,
                              plasmid_status (*save)(void* data, const char* name, const void* bytes, uint64_t count));
} plasmid_outputs;

#endif
