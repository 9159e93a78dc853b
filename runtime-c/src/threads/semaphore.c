/* Semaphores. Neither waiting for a signal that is there, nor signalling when nobody waits, takes a lock. */
#include "heap/weak.h"
#include "threads/primitives.h"
#include "threads/scheduler.h"
#include "threads/spin.h"

#define NANOSECONDS_PER_SECOND 1000000000
/* About thirty years, which stands for any longer time. */
#define LONGEST_WAIT_SECONDS 1e9

struct wait {
    signal_count *count;
    const struct timespec *deadline;
    enum outcome outcome;
};

static signal_count *count_in(stc_oop state) {
    bool is_valid = stc_class_number(state) == STC_CLASS_BYTE_ARRAY && stc_length(state) >= sizeof(signal_count);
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

/* A semaphore that guards a few statements is free again sooner than a thread can sleep and wake. */
static bool spin_for_signal(signal_count *count) {
    enum { SPINS = 50 };
    for (int spin = 0; spin < SPINS; spin++) {
        if (try_to_take_signal(count)) {
            return true;
        }
        relax();
    }
    return false;
}

static void await(void *argument) {
    struct wait *wait = argument;
    wait->outcome = stc_await_signal(wait->count, wait->deadline);
}

stc_oop stc_semaphore_wait(stc_oop receiver, stc_oop state, stc_oop milliseconds) {
    (void)receiver;
    struct timespec deadline;
    struct wait wait = {.count = count_in(state)};
    if (!wait.count || (milliseconds != STC_NIL && stc_class_number(milliseconds) != STC_CLASS_FLOAT)) {
        return STC_FAILED;
    }
    if (milliseconds != STC_NIL) {
        if (!(stc_float_value(milliseconds) > 0)) {
            return stc_boolean(try_to_take_signal(wait.count));
        }
        deadline = time_after(stc_float_value(milliseconds));
        wait.deadline = &deadline;
    }
    if (spin_for_signal(wait.count)) {
        return STC_TRUE;
    }
    for (stc_wait_for_thread(await, &wait); wait.outcome == OUTCOME_INTERRUPTED; stc_wait_for_thread(await, &wait)) {
        stc_poll();
    }
    return wait.outcome == OUTCOME_DEADLOCKED ? STC_NIL : stc_boolean(wait.outcome == OUTCOME_SIGNALLED);
}

stc_oop stc_semaphore_signal(stc_oop receiver, stc_oop state) {
    signal_count *count = count_in(state);
    if (!count) {
        return STC_FAILED;
    }
    stc_send_signal(count);
    return receiver;
}

stc_oop stc_semaphore_open(stc_oop receiver, stc_oop state) {
    signal_count *count = count_in(state);
    if (!count) {
        return STC_FAILED;
    }
    stc_open_for_ever(count);
    return receiver;
}

stc_oop stc_semaphore_count(stc_oop receiver, stc_oop state) {
    (void)receiver;
    signal_count *count = count_in(state);
    if (!count) {
        return STC_FAILED;
    }
    intptr_t value = *count;
    return stc_integer(value < STC_INTEGER_MAX ? value : STC_INTEGER_MAX);
}

static stc_oop listening_state;

static void signal_listener(void) { stc_send_signal(count_in(listening_state)); }

stc_oop stc_listen_for_ephemerons(stc_oop receiver, stc_oop state) {
    if (!count_in(state) || listening_state) {
        return STC_FAILED;
    }
    listening_state = state;
    stc_add_root(&listening_state);
    stc_fired_listener = signal_listener;
    return receiver;
}
