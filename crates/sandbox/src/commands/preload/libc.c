/* Loaded before a C or C++ program. A seed that it takes from the clock becomes the run's own. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <time.h>

/* The process id is often added to the time, and is never more than this. */
#define MOST_ADDED (1u << 22)

/* A program may seed in every round, and a person's rounds are seconds apart, so each seed differs. */
static unsigned pinned(unsigned seed) {
    static unsigned times_seeded;
    const char *run_seed = getenv("GRADER_SEED");
    unsigned from_now = seed - (unsigned)time(NULL) + MOST_ADDED;
    if (run_seed == NULL || from_now > 2 * MOST_ADDED) {
        return seed;
    }
    return (unsigned)strtoul(run_seed, NULL, 10) + 7919 * times_seeded++;
}

void srand(unsigned seed) {
    ((void (*)(unsigned))dlsym(RTLD_NEXT, "srand"))(pinned(seed));
}

void srandom(unsigned seed) {
    ((void (*)(unsigned))dlsym(RTLD_NEXT, "srandom"))(pinned(seed));
}
