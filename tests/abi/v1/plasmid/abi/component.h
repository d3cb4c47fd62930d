/* A component: what every problem, algorithm and part has in common. */
#ifndef PLASMID_ABI_COMPONENT_H
#define PLASMID_ABI_COMPONENT_H

#include <plasmid/abi/parameter.h>
#include <plasmid/abi/population.h>
#include <plasmid/abi/status.h>

/* What a component works within. The host owns it, and it outlives every instance that was created in it. */
typedef struct plasmid_context {
    uint32_t size;
    uint32_t threads;           /* That plasmid_host.parallel may use. Results must never depend on it. */
    const plasmid_space* space; /* NULL for a problem, which has yet to declare it. */
    const char* folder;         /* For output files, or NULL. Set only once the search begins. */
    uint64_t memory;            /* Bytes that the machine has. Refuse what cannot fit; never adapt a search to it. */
    uint32_t batch;             /* Rows that a sequential method should try to score in one call. */
} plasmid_context;

/* Carries state out of an instance or back into it, so that one function serves both ways. */
typedef struct plasmid_archive {
    uint32_t size;
    uint32_t loading;   /* 0 when saving. */
    uint32_t version;   /* The state_version that wrote the current component's bytes. */
    uint64_t remaining; /* When loading, the bytes left: check a stored length against it before allocating. */
    /* Appends `bytes` bytes from `data`, or reads them into it. Fails if too few are left. */
    plasmid_status (*transfer)(struct plasmid_archive* archive, void* data, uint64_t bytes);
} plasmid_archive;

/* An optional ability. The id ends in a revision, as "plasmid.structure/1". Like a kind's table, the table starts
   with its uint32_t size and then holds only function pointers. */
typedef struct plasmid_extension {
    const char* id;
    const void* table;
} plasmid_extension;

enum {
    PLASMID_THREAD_SAFE = 1,       /* A problem: `evaluate` may run on several threads at once. */
    PLASMID_SEVERAL_OBJECTIVES = 2 /* Works with more than one objective too. */
};

/* Static. Unless a function says otherwise, an instance gets one call at a time, though not always on one thread. */
typedef struct plasmid_component {
    uint32_t size;    /* sizeof(plasmid_component) */
    uint32_t spaces;  /* The types that it accepts, or that a problem may declare. */
    const char* kind; /* Letters, digits, hyphens and underscores, like the name. Anyone may add a kind. */
    const char* name; /* Unique within its kind. */
    const char* summary;
    uint32_t flags;
    uint32_t state_version;                     /* Raise it when `state` changes what it transfers. */
    const plasmid_parameter* const* parameters; /* Ends with NULL. May be NULL. */
    const void* table;                          /* The functions of its kind. */
    const plasmid_extension* extensions;        /* Ends with a NULL id. May be NULL. */

    /* Sets *self, which every other call receives. It must not score anything. After a failure nothing is destroyed. */
    plasmid_status (*create)(const struct plasmid_component* component, plasmid_context* context,
                             const plasmid_value* recipe, void** self);
    void (*destroy)(void* self); /* May be NULL. */
    /* Transfers all that the instance has come to know since `create`, and that of the instances that it owns. It is
       called between steps; loading goes into a new instance of the same recipe. NULL: there is none. */
    plasmid_status (*state)(void* self, plasmid_archive* archive);
    /* Whether this instance has one of the listed extensions. NULL: it has them all. */
    uint32_t (*offers)(void* self, const char* id);
} plasmid_component;

typedef struct plasmid_instance {
    const plasmid_component* component;
    void* self;
} plasmid_instance;

/* Shows what a component has learned. An owner may pass the request on to its parts. */
#define PLASMID_SHOW "plasmid.show/1"
typedef struct plasmid_show {
    uint32_t size;
    /* The format is "json" or "dot". Sets *text, which stays valid until the next call on the instance. It is empty if
       there is nothing to show in that format. It is called between steps, and must not change the search. */
    plasmid_status (*show)(void* self, const char* format, const char** text);
} plasmid_show;

#endif
