/* Who is waiting for what. Because every wait passes through here, the scheduler knows when no process is running: then
 * the program is over if its main statements are, and deadlocked if no wait has a time limit. Threads that C made
 * are not counted, since nobody can tell when they will call. */
#pragma once
#include "threads/world.h"
#include <sys/queue.h>
#include <time.h>

enum outcome { OUTCOME_SIGNALLED, OUTCOME_TIMED_OUT, OUTCOME_INTERRUPTED, OUTCOME_DEADLOCKED };

/* Above zero, the signals that nobody has waited for yet; below, the number of waiters. It passes below zero, and
 * changes while there, only under the scheduler's lock. */
typedef _Atomic intptr_t signal_count;

/* A count that every wait gets through, for ever. */
#define ALWAYS_OPEN INTPTR_MAX

/* A thread's entry. It belongs to the holder of the scheduler's lock. */
struct process {
    TAILQ_ENTRY(process) in_all, in_queue;
    LIST_ENTRY(process) in_index;
    struct thread *thread; /* null until it is enrolled */
    stc_oop object;        /* its Process, or zero */
    pthread_cond_t woken;
    signal_count *awaited; /* null unless it is waiting */
    enum outcome outcome;
    bool has_deadline, is_interruptible;
    bool is_reported; /* or is not to be, in a deadlock */
};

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

static inline bool accepts_interrupts(void) { return stc_interrupts_deferred == 0 && stc_thread.locks_held == 0; }
