/* What a component declares that users may set, and the checked values that it gets. */
#ifndef PLASMID_ABI_PARAMETER_H
#define PLASMID_ABI_PARAMETER_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    PLASMID_NONE = 0, /* Values only: the user wrote `none` for an optional parameter. */
    PLASMID_BOOLEAN = 1,
    PLASMID_INTEGER = 2,
    PLASMID_REAL = 3,
    PLASMID_TEXT = 4,
    PLASMID_CHOICE = 5,
    PLASMID_FILE = 6, /* An existing file, named relative to the YAML file that mentions it. */
    PLASMID_LIST = 7,
    PLASMID_RECORD = 8,
    PLASMID_COMPONENT = 9
};

enum {
    PLASMID_OPTIONAL = 1,    /* May have no value. Without this flag and without a default, it is required. */
    PLASMID_MINIMUM = 2,     /* `minimum` applies. */
    PLASMID_MAXIMUM = 4,     /* `maximum` applies. */
    PLASMID_ABOVE = 8,       /* With PLASMID_MINIMUM: the minimum itself is refused. */
    PLASMID_FOLDER = 16,     /* With PLASMID_FILE: it names a folder. A default is relative to the user's config too. */
    PLASMID_ADJUSTABLE = 32, /* Of a problem: it changes no score, so a resumed run may set it anew. */
    /* Of a problem's choice of space. If it is left out, and the config names another algorithm than the default one
       or asks for a black box, the host takes the first choice whose space that algorithm accepts. */
    PLASMID_FOLLOWS_ALGORITHM = 64
};

/* Static, like the descriptor that points to it. Lists of pointers end with NULL. */
typedef struct plasmid_parameter {
    uint32_t size; /* sizeof(plasmid_parameter) */
    uint32_t type;
    const char* name;
    const char* help;
    const char* fallback; /* The default as YAML, or NULL. It may branch on the space, as a preset does. */
    uint32_t flags;
    double minimum;
    double maximum;
    const char* const* choices;                    /* Of a choice. */
    const struct plasmid_parameter* element;       /* Of a list. Its name and help are unused. */
    const struct plasmid_parameter* const* fields; /* Of a record. */
    const char* kind;                              /* Of a component. */
    const char* supplies; /* Of a component, or NULL: a parameter that its recipe leaves for the owner to set. */
} plasmid_parameter;

/* The host makes values, checks them against the declarations and fills in the defaults. They never change, and last
   as long as the instance that they were given to. A value of type PLASMID_COMPONENT is called a recipe. */
typedef struct plasmid_value {
    uint32_t type;
    uint32_t count;                           /* Of items. */
    const char* name;                         /* The parameter's. */
    const char* place;                        /* Where it was written, as "trap.yaml:5:33". */
    int64_t integer;                          /* An integer, a boolean, or the index of a choice. */
    double real;                              /* A real or an integer. */
    const char* text;                         /* Text, a choice, a file's absolute path, or a component's name. */
    const struct plasmid_value* const* items; /* A list's elements, a record's fields or a recipe's parameters. */
} plasmid_value;

/* The item of that name, or NULL if it is optional and has no value. */
static inline const plasmid_value* plasmid_find(const plasmid_value* parent, const char* name) {
    for (uint32_t i = 0; i < parent->count; ++i) {
        const plasmid_value* item = parent->items[i];
        if (item->type != PLASMID_NONE && strcmp(item->name, name) == 0) return item;
    }
    return NULL; /* NOLINT(modernize-use-nullptr): this is C. */
}

#endif
