#include "heap/statistics.h"
#include "heap/primitives.h"
#include "heap/space.h"
#include "settings.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

struct statistics stc_statistics;

static void print_statistics(void) {
    const double per_millisecond = 1e6;
    dprintf(STDERR_FILENO,
            "collections: %" PRIu64 " (%" PRIu64 " of the whole heap)\nmax pause: %.3f ms\ntotal pause: %.3f ms\n"
            "peak heap: %.1f MB\n",
            stc_statistics.pauses, stc_statistics.cycles, (double)stc_statistics.longest_pause / per_millisecond,
            (double)stc_statistics.total_pause / per_millisecond, (double)stc_space.peak_bytes / MB);
}

void stc_start_statistics(void) {
    if (stc_switch_setting("STC_GC_STATS")) {
        atexit(print_statistics);
    }
}

uint64_t stc_pause_begins(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

void stc_pause_ends(uint64_t start) {
    uint64_t pause = stc_pause_begins() - start;
    stc_statistics.pauses++;
    stc_statistics.total_pause += pause;
    if (pause > stc_statistics.longest_pause) {
        stc_statistics.longest_pause = pause;
    }
}

static stc_oop clamped(uint64_t value) {
    return stc_integer(value < (uint64_t)STC_INTEGER_MAX ? (intptr_t)value : STC_INTEGER_MAX);
}

stc_oop stc_heap_kilobytes(stc_oop receiver) {
    (void)receiver;
    stc_lock_space();
    size_t bytes = stc_space.used_bytes;
    stc_unlock_space();
    return clamped(bytes / KB);
}
