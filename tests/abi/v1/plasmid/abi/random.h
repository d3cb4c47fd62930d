/* The one source of randomness. Its output is part of the ABI, so a seed means the same everywhere. */
#ifndef PLASMID_ABI_RANDOM_H
#define PLASMID_ABI_RANDOM_H

#include <stdint.h>

/* A stream of Doty-Humphrey's SFC64 generator. A call that is handed one may draw from it until it returns, on the
   calling thread. Other threads get streams of their own, made from a draw and a position in the work. */
typedef struct plasmid_random {
    uint64_t a, b, c, counter;
} plasmid_random;

static inline uint64_t plasmid_random_next(plasmid_random* random) {
    const uint64_t result = random->a + random->b + random->counter++;
    random->a = random->b ^ (random->b >> 11);
    random->b = random->c + (random->c << 3);
    random->c = ((random->c << 24) | (random->c >> 40)) + result;
    return result;
}

/* Exactly uniform on 0 to bound - 1, by Lemire's method. The bound must be positive. */
static inline uint32_t plasmid_random_below(plasmid_random* random, uint32_t bound) {
    uint64_t product = (plasmid_random_next(random) >> 32) * bound;
    if ((uint32_t)product < bound) {
        const uint32_t rejected = (0U - bound) % bound;
        while ((uint32_t)product < rejected) product = (plasmid_random_next(random) >> 32) * bound;
    }
    return (uint32_t)(product >> 32);
}

/* Uniform on [0, 1). */
static inline double plasmid_random_uniform(plasmid_random* random) {
    return (double)(int64_t)(plasmid_random_next(random) >> 11) * 0x1p-53;
}

/* A bijection in which every input bit reaches every output bit: the finaliser of SplitMix64. */
static inline uint64_t plasmid_mix(uint64_t word) {
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9U;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBU;
    return word ^ (word >> 31);
}

/* The stream for one position, such as a step or a block of rows, under one seed. Distinct pairs never collide. */
static inline plasmid_random plasmid_random_stream(uint64_t seed, uint64_t position) {
    const uint64_t odd = 0x9E3779B97F4A7C15U;
    plasmid_random random;
    random.a = plasmid_mix(seed + odd);
    random.b = plasmid_mix(random.a + (position + 1) * odd);
    random.c = plasmid_mix(random.b + odd);
    random.counter = 1;
    return random;
}

#endif
