/* The stack limit, which serves for stack overflow, for stopping and for interrupts.
 *
 *     top | Smalltalk frames | reserve, for handling an overflow | margin, for C | bottom
 */
#include "heap/collector.h"
#include "threads/primitives.h"
#include "threads/world.h"

#define LARGEST_MARGIN (128 * KB)
#define SMALLEST_MARGIN (12 * KB)
#define SMALLEST_RESERVE (4 * KB)

stc_oop stc_entry_stack_overflow(void);
stc_oop stc_entry_end_process(void) __attribute__((weak));
stc_oop stc_entry_interrupt(void) __attribute__((weak));

static uintptr_t limit_at(unsigned overflow_depth) {
    return stc_thread.stack_floor + (stc_thread.stack_reserve >> overflow_depth);
}

void stc_set_stack(const void *bottom, const void *top) {
    size_t eighth = ((uintptr_t)top - (uintptr_t)bottom) / 8;
    size_t reserve = eighth > SMALLEST_MARGIN ? eighth : SMALLEST_MARGIN;
    stc_thread.stack_bottom = (uintptr_t)bottom;
    stc_thread.stack_top = (uintptr_t)top;
    stc_thread.stack_floor = (uintptr_t)bottom + (reserve < LARGEST_MARGIN ? reserve : LARGEST_MARGIN);
    stc_thread.stack_reserve = reserve;
    stc_mutator.stack_limit = limit_at(0);
}

struct stc_segment *stc_current_segment(void) {
    return stc_thread.segment;
}

/* Sets a new limit, and leaves the next poll to look for any request that this overwrote. */
static void set_overflow_depth(unsigned depth) {
    stc_thread.overflow_depth = depth;
    request_poll(&stc_thread);
}

void stc_stack_unwound(const void *address) {
    unsigned depth = stc_thread.overflow_depth;
    while (depth > 0 && (uintptr_t)address >= limit_at(depth - 1)) {
        set_overflow_depth(--depth);
    }
    if ((uintptr_t)address > (uintptr_t)stc_thread.out_of_memory_frame) {
        stc_thread.out_of_memory_frame = NULL;
    }
    if (has_interrupt()) {
        request_poll(&stc_thread);
    }
}

static void overflow(void) {
    if (stc_thread.stack_reserve >> stc_thread.overflow_depth < 2 * SMALLEST_RESERVE) {
        stc_give_up("the stack overflowed again and again while an overflow was being handled");
    }
    set_overflow_depth(stc_thread.overflow_depth + 1);
    stc_entry_stack_overflow();
}

static void do_nothing(void *unused) { (void)unused; }

void stc_poll(void) {
    /* A request is made before the limit is raised, so one that this store hides is seen below. */
    uintptr_t limit = limit_at(stc_thread.overflow_depth);
    stc_mutator.stack_limit = limit;
    if (stc_thread.wants_collection) {
        stc_collect_young();
    } else if (stc_world_is_stopping()) {
        stc_wait_for_thread(do_nothing, NULL);
    }
    if (stc_thread.locks_held > 0) {
        return;
    }
    if ((uintptr_t)__builtin_frame_address(0) < limit) {
        overflow();
    }
    if (stc_thread.must_end && stc_interrupts_deferred == 0 && stc_mutator.handlers != STC_NIL) {
        stc_thread.must_end = false;
        stc_entry_end_process();
    }
    if (stc_thread.is_interrupted && stc_interrupts_deferred == 0) {
        stc_thread.is_interrupted = false;
        stc_entry_interrupt();
    }
}

stc_oop stc_defer_interrupts(stc_oop receiver) {
    stc_interrupts_deferred++;
    return receiver;
}

stc_oop stc_allow_interrupts(stc_oop receiver) {
    if (stc_interrupts_deferred > 0 && --stc_interrupts_deferred == 0 && has_interrupt()) {
        request_poll(&stc_thread);
    }
    return receiver;
}
