/* Semaphores. Neither waiting for a signal that is there, nor signalling when nobody waits, takes a lock. */
#include "heap/weak.h"
#include "threads/primitives.h"
#include "threads/scheduler.h"
#include "threads/spin.h"

#define NANOSECONDS_PER_SECOND 1000000000
/* About thirty years, which stands for any longer time. */
#define LONGEST_WAIT_SECONDS 1e9

enum { SHORT_SPIN = 50, LONG_SPIN = 2000 };

/* The contents of a Semaphore's `state`. */
struct semaphore {
    signal_count count;
    signal_count contenders; /* where they sleep until it is worth trying again: see contend */
    _Atomic bool is_contended;
};

struct wait {
    signal_count *count;
    const struct timespec *deadline;
    enum outcome outcome;
};

static struct semaphore *semaphore_in(stc_oop state) {
    bool is_valid = stc_class_number(state) == STC_CLASS_BYTE_ARRAY && stc_length(state) >= sizeof(struct semaphore);
    return is_valid ? stc_elements(state) : NULL;
}

static struct timespec time_after(double milliseconds) {
    double seconds = milliseconds / 1000 < LONGEST_WAIT_SECONDS ? milliseconds / 1000 : LONGEST_WAIT_SECONDS;
    long whole = (long)seconds;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    time.tv_nsec += (long)((seconds - (double)whole) * NANOSECONDS_PER_SECOND);
    time.tv_sec += whole + time.tv_nsec / NANOSECONDS_PER_SECOND;
    time.tv_nsec %= NANOSECONDS_PER_SECOND;
    return time;
}

static bool spin(signal_count *count, int times) {
    for (; times > 0; times--) {
        if (try_to_take_signal(count)) {
            return true;
        }
        relax();
    }
    return false;
}

/* A semaphore that guards a few statements is free again sooner than a thread can sleep and wake. Two processes that
 * take turns stop sleeping only once one of them spins for as long as the other takes to wake. So a thread that waits
 * often tries that now and then, and half as often each time that it is in vain. */
static bool spin_for_signal(signal_count *count) {
    enum { FIRST_INTERVAL = 8, LONGEST_INTERVAL = 4096 };
    static _Thread_local unsigned interval = FIRST_INTERVAL, sleeps;
    if (spin(count, SHORT_SPIN)) {
        return true;
    }
    if (sleeps < interval) {
        sleeps++;
        return false;
    }
    bool is_signalled = spin(count, LONG_SPIN);
    interval = is_signalled ? interval / 2 : interval < LONGEST_INTERVAL ? 2 * interval + 1 : interval;
    sleeps = is_signalled ? interval : 0;
    return is_signalled;
}

static void await(void *argument) {
    struct wait *wait = argument;
    wait->outcome = stc_await_signal(wait->count, wait->deadline);
}

static enum outcome sleep_for_signal(signal_count *count, const struct timespec *deadline) {
    struct wait wait = {.count = count, .deadline = deadline};
    for (stc_wait_for_thread(await, &wait); wait.outcome == OUTCOME_INTERRUPTED; stc_wait_for_thread(await, &wait)) {
        stc_poll();
    }
    return wait.outcome;
}

static stc_oop answer_for(enum outcome outcome) {
    return outcome == OUTCOME_DEADLOCKED ? STC_NIL : stc_boolean(outcome == OUTCOME_SIGNALLED);
}

static void rouse_contender(struct semaphore *semaphore) {
    if (semaphore->is_contended && semaphore->count > 0 && atomic_exchange(&semaphore->is_contended, false)) {
        stc_send_signal(&semaphore->contenders);
    }
}

/* A lock that is handed to a sleeper is of no use until that wakes, by when its last holder sleeps too; so busy
 * processes would take turns at the pace of the system's scheduler. A contender instead sleeps beside the queue, and is
 * only told to try again. Answers false if others keep getting there first. */
static bool contend(struct semaphore *semaphore) {
    enum { LEAST_MILLISECONDS = 10 };
    /* Each contender ahead needs a turn first. */
    intptr_t ahead = -semaphore->contenders;
    struct timespec deadline = time_after(ahead > LEAST_MILLISECONDS ? (double)ahead : LEAST_MILLISECONDS);
    do {
        semaphore->is_contended = true;
        if (try_to_take_signal(&semaphore->count)) {
            rouse_contender(semaphore);
            return true;
        }
    } while (sleep_for_signal(&semaphore->contenders, &deadline) == OUTCOME_SIGNALLED);
    return false;
}

stc_oop stc_semaphore_wait(stc_oop receiver, stc_oop state, stc_oop milliseconds) {
    (void)receiver;
    struct semaphore *semaphore = semaphore_in(state);
    if (!semaphore || (milliseconds != STC_NIL && stc_class_number(milliseconds) != STC_CLASS_FLOAT)) {
        return STC_FAILED;
    }
    signal_count *count = &semaphore->count;
    if (milliseconds == STC_NIL) {
        return spin_for_signal(count) ? STC_TRUE : answer_for(sleep_for_signal(count, NULL));
    }
    if (!(stc_float_value(milliseconds) > 0)) {
        return stc_boolean(try_to_take_signal(count));
    }
    struct timespec deadline = time_after(stc_float_value(milliseconds));
    return spin_for_signal(count) ? STC_TRUE : answer_for(sleep_for_signal(count, &deadline));
}

stc_oop stc_semaphore_acquire(stc_oop receiver, stc_oop state) {
    (void)receiver;
    struct semaphore *semaphore = semaphore_in(state);
    if (!semaphore) {
        return STC_FAILED;
    }
    bool is_taken = spin(&semaphore->count, SHORT_SPIN) || contend(semaphore);
    return is_taken ? STC_TRUE : answer_for(sleep_for_signal(&semaphore->count, NULL));
}

stc_oop stc_semaphore_signal(stc_oop receiver, stc_oop state) {
    struct semaphore *semaphore = semaphore_in(state);
    if (!semaphore) {
        return STC_FAILED;
    }
    stc_send_signal(&semaphore->count);
    rouse_contender(semaphore);
    return receiver;
}

stc_oop stc_semaphore_open(stc_oop receiver, stc_oop state) {
    struct semaphore *semaphore = semaphore_in(state);
    if (!semaphore) {
        return STC_FAILED;
    }
    stc_open_for_ever(&semaphore->count);
    rouse_contender(semaphore);
    return receiver;
}

stc_oop stc_semaphore_count(stc_oop receiver, stc_oop state) {
    (void)receiver;
    struct semaphore *semaphore = semaphore_in(state);
    if (!semaphore) {
        return STC_FAILED;
    }
    intptr_t count = semaphore->count, contenders = semaphore->contenders;
    if (count <= 0 && contenders < 0) {
        count += contenders;
    }
    return stc_integer(count < STC_INTEGER_MAX ? count : STC_INTEGER_MAX);
}

static stc_oop listening_state;

static void signal_listener(void) { stc_send_signal(&semaphore_in(listening_state)->count); }

stc_oop stc_listen_for_ephemerons(stc_oop receiver, stc_oop state) {
    if (!semaphore_in(state) || listening_state) {
        return STC_FAILED;
    }
    listening_state = state;
    stc_add_root(&listening_state);
    stc_fired_listener = signal_listener;
    return receiver;
}
