/* What the rest of the runtime needs of the thread that it runs on. */
#pragma once
#include "heap.h"
#include <pthread.h>

/* Compiled code calls this, with every register saved on the stack, when the stack pointer is below the limit. It
 * stops for the collector, and may run Smalltalk code that does not return: a stack overflow, or termination. */
void stc_poll(void);

/* Runs `action` while this thread counts as stopped, so that it may block. It must not allocate or touch the values in
 * objects, but may use the bytes of one that its caller holds. */
void stc_blocking(void (*action)(void *), void *argument);

/* Takes a mutex, counting as stopped while it waits, so that the holder may allocate and collect. Until stc_unlock,
 * interrupts are deferred and allocation does not signal OutOfMemory, so the holder is never unwound. */
void stc_lock(pthread_mutex_t *mutex);
void stc_unlock(pthread_mutex_t *mutex);

/* Unwinding calls this just before it jumps to a frame at `address`, so that the stack's reserve can be closed again.
 */
void stc_stack_unwound(const void *address);

/* What a frame pointer points at. */
struct stc_machine_frame {
    const struct stc_machine_frame *caller;
    uintptr_t return_address;
};

/* A stretch of a thread's stack with only Smalltalk's frames and the runtime's. Each entry from C begins another. */
struct stc_segment {
    struct stc_segment *outer;
    const char *top, *pointer; /* the latter only while the thread is stopped, or is in an inner segment */
    bool is_calling_c;

    /* Only while it is calling C. */
    struct stc_departure {
        uintptr_t registers[6]; /* those that calls preserve */
        struct stc_machine_frame frame;
    } departure;
    stc_oop pending_home, pending_result; /* of an unwinding that a barrier has stopped; otherwise the home is zero */
};

/* This thread's innermost. */
struct stc_segment *stc_current_segment(void);

/* While this is above zero, termination and time-outs wait. Unwinding restores it with each frame. */
extern _Thread_local uintptr_t stc_interrupts_deferred;

/* A key whose `at_exit` runs for each thread that has given it a value. */
pthread_key_t stc_create_thread_key(void (*at_exit)(void *));

/* For when Smalltalk code can go no further. A host's call fails with `message`, without running the ensure: blocks
 * that have no room to; anything else is fatal. */
_Noreturn void stc_give_up(const char *message);

/* Prints `message` on standard error and ends the program with status 1. */
_Noreturn void stc_fatal(const char *message);
