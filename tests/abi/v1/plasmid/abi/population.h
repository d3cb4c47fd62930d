/* Search spaces, genomes and scores. */
#ifndef PLASMID_ABI_POPULATION_H
#define PLASMID_ABI_POPULATION_H

#include <stdint.h>

/* The types of space, and how a genome of each is stored. A set of types is their bitwise or. */
enum {
    PLASMID_BITS = 1,        /* uint64_t words; gene i is bit i % 64 of word i / 64. */
    PLASMID_INTEGERS = 2,    /* One uint32_t a gene, below the gene's cardinality. */
    PLASMID_PERMUTATION = 4, /* One uint32_t a gene; each of 0 to length - 1 occurs once. */
    PLASMID_REALS = 8,       /* One double a gene, within the gene's bounds. */
    PLASMID_ANY_SPACE = 15
};

/* What a gene of a real space stands for. The last two only take whole values; choices have no order. */
enum { PLASMID_GENE_REAL = 0, PLASMID_GENE_WHOLE = 1, PLASMID_GENE_CHOICE = 2 };

enum { PLASMID_MAX_LENGTH = 100000000, PLASMID_MAX_OBJECTIVES = 64 };

typedef struct plasmid_space {
    uint32_t type;
    uint32_t length;               /* Genes, 1 to PLASMID_MAX_LENGTH. */
    uint32_t objectives;           /* Values in a score, 1 to PLASMID_MAX_OBJECTIVES. */
    uint32_t row_bytes;            /* Of one genome, rounded up to a multiple of 8. The host fills this in. */
    const uint32_t* cardinalities; /* Integers only: one a gene, at least 1. */
    const double* lower;           /* Reals only: one finite, inclusive bound a gene. */
    const double* upper;
    const uint8_t* gene_types; /* Reals only. NULL: every gene is PLASMID_GENE_REAL. */
    /* Reals only, and may be NULL. For each gene NULL, or, if its lower bound is 0, a word for each of its whole
       values. Users read and write those instead of numbers. */
    const char* const* const* labels;
} plasmid_space;

/* A problem writes values in its own direction. Everyone else sees them maximised, with a violation of at least zero,
   and a failed score as value -infinity with violation +infinity. Less violation ranks first, then more value. */
typedef struct plasmid_score {
    double value;
    double violation; /* Zero or less is feasible. */
} plasmid_score;

/* Two numbers tie when they differ by at most this share of the larger, and by less than a half. */
#define PLASMID_TOLERANCE 1e-12

/* Rows with their scores beside them. The caller owns all of it, and lends it for one call. Each function says which
   of the arrays it writes. Rows are aligned to 8 bytes, and the padding after the last gene is always zero, so equal
   genomes are equal bytes. */
typedef struct plasmid_population {
    const plasmid_space* space;
    uint32_t count;
    void* genomes;      /* count rows of space->row_bytes. */
    double* values;     /* count rows of space->objectives. */
    double* violations; /* One a row. */
    double* keys;       /* One a row, from a ranking: higher is better. Comparable only within this population. */
    double* weights;    /* One a row, from a ranking: finite, not negative, and not all zero. */
} plasmid_population;

/* The members that a selection chose. One may occur several times. */
typedef struct plasmid_parents {
    const plasmid_population* pool; /* Scored and ranked. */
    const uint32_t* chosen;
    uint32_t count; /* At least 1. */
} plasmid_parents;

/* Sets of genes, which may overlap or nest. Set i is genes[starts[i]] up to, but without, genes[starts[i + 1]]. */
typedef struct plasmid_sets {
    uint32_t count;
    const uint32_t* starts; /* count + 1 of them. */
    const uint32_t* genes;
} plasmid_sets;

#endif
