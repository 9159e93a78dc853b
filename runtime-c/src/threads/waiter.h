/* What the scheduler keeps of each thread. */
#pragma once
#include "object.h"
#include <semaphore.h>
#include <sys/queue.h>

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
    sem_t woken;           /* a signal handler may post it too, without the lock */
    signal_count *awaited; /* null unless it is waiting */
    enum outcome outcome;
    bool has_deadline, is_interruptible, was_told_to_end;
    bool is_reported; /* or is not to be, in a deadlock */
};
