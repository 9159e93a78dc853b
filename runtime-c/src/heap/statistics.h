/* The figures that STC_GC_STATS=1 prints on exit. They belong to whoever holds the space's lock. */
#pragma once
#include <stdint.h>

struct statistics {
    uint64_t pauses, cycles;
    uint64_t longest_pause, total_pause; /* nanoseconds */
};

extern struct statistics stc_statistics;

void stc_start_statistics(void);

/* A pause counts from when the threads are first asked to stop. Only its end needs the lock. */
uint64_t stc_pause_begins(void);
void stc_pause_ends(uint64_t start);
