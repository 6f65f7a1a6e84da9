/* Loaded before a C or C++ program. A seed that it takes from the clock becomes the run's own,
   and its sleeps are shortened. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* The process id is often added to the time, and is never more than this. */
#define MOST_ADDED (1u << 22)

/* A loop that only sleeps must still be seen to stall, so a sleep is never cut to nothing. */
#define TIMES_FASTER 100
/* In seconds. A longer sleep has too many microseconds for `usleep`. */
#define LONGEST_PAUSE 3600

static unsigned long long microseconds_skipped;

int usleep(useconds_t microseconds) {
    useconds_t real = getenv("GRADER_HURRY") ? microseconds / TIMES_FASTER : microseconds;
    microseconds_skipped += microseconds - real;
    return ((int (*)(useconds_t))dlsym(RTLD_NEXT, "usleep"))(real);
}

unsigned sleep(unsigned seconds) {
    if (getenv("GRADER_HURRY") == NULL || seconds > LONGEST_PAUSE) {
        return ((unsigned (*)(unsigned))dlsym(RTLD_NEXT, "sleep"))(seconds);
    }
    return usleep(seconds * 1000000) != 0;
}

time_t time(time_t *now) {
    time_t shown = ((time_t (*)(time_t *))dlsym(RTLD_NEXT, "time"))(NULL) + microseconds_skipped / 1000000;
    return now == NULL ? shown : (*now = shown);
}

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
