/* Who is waiting for what. Because every wait passes through here, the scheduler knows when no process is running: then
 * the program is over if its main statements are, and deadlocked if no wait has a time limit. Threads that C made
 * are not counted, since nobody can tell when they will call. */
#pragma once
#include "threads/world.h"
#include <time.h>

/* For a stopped thread. A null deadline means none. */
enum outcome stc_await_signal(signal_count *count, const struct timespec *deadline);

/* For any thread, even one that is not attached. */
void stc_send_signal(signal_count *count);
void stc_open_for_ever(signal_count *count);

/* A process counts as running from before its thread exists. */
void stc_count_new_process(void);
void stc_uncount_process(void);

/* Forgets the calling thread, which is about to exit or to get another Process. */
void stc_retire_process(void);

/* Takes one signal if there is one. */
static inline bool try_to_take_signal(signal_count *count) {
    intptr_t seen = *count;
    while (seen > 0 && seen != ALWAYS_OPEN && !atomic_compare_exchange_weak(count, &seen, seen - 1)) {
    }
    return seen > 0;
}
