#include "threads/transition.h"
#include "threads/primitives.h"
#include "threads/scheduler.h"
#include "threads/stack.h"
#include "unwind.h"
#include <errno.h>
#include <linux/membarrier.h>
#include <sys/syscall.h>
#include <unistd.h>

stc_oop stc_entry_adopt_thread(void) __attribute__((weak));
stc_oop stc_entry_is_terminating(void) __attribute__((weak));
stc_oop stc_entry_finish_process(void) __attribute__((weak));

static void fence_every_thread(void) {
    if (syscall(SYS_membarrier, MEMBARRIER_CMD_PRIVATE_EXPEDITED, 0, 0) != 0) {
        stc_fatal("the system no longer allows membarrier, which the collector needs");
    }
}

/* Two fences cost more than all the rest of a call. So for a thread that crosses often, the system makes up for them
 * at each pause instead, if it can. Asking for that may take milliseconds, while the thread counts as stopped. */
__attribute__((noinline)) static void try_to_skip_fences(void) {
    int error = errno;
    if (syscall(SYS_membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, 0, 0) == 0) {
        stc_lock_world();
        stc_fence_every_thread = fence_every_thread;
        stc_unlock_world();
        stc_thread.skips_fences = true;
    }
    errno = error;
}

/* Like become_stopped and become_running, these say so before they look whether the world is stopping. */
static inline void say_is_stopped(struct thread *thread, bool is_stopped) {
    if (thread->skips_fences) {
        atomic_store_explicit(&thread->is_stopped, is_stopped, memory_order_release);
        atomic_signal_fence(memory_order_seq_cst);
    } else {
        thread->is_stopped = is_stopped;
    }
}

static inline void stop_in_c(struct thread *thread) {
    atomic_store_explicit(&thread->is_in_system, true, memory_order_relaxed);
    say_is_stopped(thread, true);
    if (stc_is_stopping) {
        stc_announce_stop();
    }
    if (!thread->skips_fences && ++thread->crossings == STC_FENCED_CROSSINGS) {
        try_to_skip_fences();
    }
}

static inline void run_from_c(struct thread *thread) {
    say_is_stopped(thread, false);
    await_leave_to_run(thread);
    atomic_store_explicit(&thread->is_in_system, false, memory_order_relaxed);
}

/* This function's prologue pushes the caller's registers. C will overwrite its frame, so it keeps a copy. */
__attribute__((noinline, no_sanitize("address", "thread"))) void stc_leave_smalltalk(void) {
    enum { WORDS = sizeof(struct stc_departure) / sizeof(uintptr_t) };
    __builtin_unwind_init();
    struct stc_segment *segment = stc_thread.segment;
    const volatile uintptr_t *caller = (uintptr_t *)((struct stc_machine_frame *)__builtin_frame_address(0) + 1);
#pragma GCC unroll 8
    for (int i = 0; i < WORDS; i++) {
        ((uintptr_t *)&segment->departure)[i] = caller[i - WORDS];
    }
    segment->pointer = (const char *)caller;
    segment->is_calling_c = true;
    stop_in_c(&stc_thread);
}

void stc_return_to_smalltalk(void) {
    run_from_c(&stc_thread);
    struct stc_segment *segment = stc_thread.segment;
    segment->is_calling_c = false;
    stc_oop home = segment->pending_home;
    if (home) {
        stc_oop result = segment->pending_result;
        segment->pending_home = segment->pending_result = 0;
        stc_return_to_home(home, result);
    }
}

/* Runs `body` in a segment of its own, and answers whether it returned. The thread is running. */
static bool run_behind_barrier(void (*body)(void *), void *argument) {
    struct stc_home barrier;
    struct stc_segment segment;
    segment.outer = stc_thread.segment;
    segment.top = segment.pointer = __builtin_frame_address(0);
    segment.is_calling_c = false;
    segment.pending_home = segment.pending_result = 0;
    stc_thread.segment = &segment;
    enter_frame(&barrier.frame, segment.outer->is_calling_c ? STC_BARRIER : STC_BASE, NULL);
    if (_setjmp(barrier.landing)) {
        stc_mutator.result = STC_NIL;
        stc_mutator.frames = barrier.frame.outer;
        stc_thread.segment = segment.outer;
        return false;
    }
    body(argument);
    stc_mutator.frames = barrier.frame.outer;
    stc_thread.segment = segment.outer;
    return true;
}

/* Nobody knows where a coroutine's stack ends, so on one there is no check for overflow. */
__attribute__((noinline)) static bool run_on_unknown_stack(void (*body)(void *), void *argument) {
    uintptr_t floor = stc_thread.stack_floor;
    uintptr_t reserve = stc_thread.stack_reserve;
    stc_thread.stack_floor = stc_thread.stack_reserve = 0;
    request_poll(&stc_thread);
    bool has_returned = run_behind_barrier(body, argument);
    stc_thread.stack_floor = floor;
    stc_thread.stack_reserve = reserve;
    request_poll(&stc_thread);
    return has_returned;
}

static inline bool run_on_any_stack(void (*body)(void *), void *argument) {
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    bool is_known = here >= stc_thread.stack_bottom && here < stc_thread.stack_top;
    return is_known ? run_behind_barrier(body, argument) : run_on_unknown_stack(body, argument);
}

stc_oop stc_abandon_call_from_c(stc_oop receiver) {
    stc_return_to_home(STC_BASE, receiver);
    return STC_FAILED;
}

/* The thread gets another Process when it next needs one. */
static void finish_process(void *unused) {
    (void)unused;
    stc_interrupts_deferred++;
    stc_entry_finish_process();
    stc_retire_process();
    stc_mutator.process = STC_NIL;
    stc_thread.is_interrupted = false;
    stc_interrupts_deferred--;
}

static void finish_process_if_terminating(void *unused) {
    if (stc_entry_is_terminating() == STC_TRUE) {
        finish_process(unused);
    }
}

static pthread_key_t exit_key;

/* The thread may have exited in the middle of a call to C, so its inner segments and frames are forgotten. */
static void detach_exiting_thread(void *unused) {
    stc_lock_world();
    stc_thread.segment = &stc_thread.first_segment;
    stc_mutator.frames = NULL;
    stc_unlock_world();
    run_from_c(&stc_thread);
    run_on_any_stack(finish_process, unused);
    stc_thread.segment->top = __builtin_frame_address(0);
    stc_detach_thread();
}

static void create_exit_key(void) { exit_key = stc_create_thread_key(detach_exiting_thread); }

static void adopt_thread(void *unused) {
    (void)unused;
    stc_entry_adopt_thread();
}

/* The thread keeps its own stack, of which it uses no more than a Process would have. */
__attribute__((noinline)) static void attach_foreign_thread(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_exit_key);
    pthread_setspecific(exit_key, &exit_key);
    struct stack_bounds stack = stc_stack_bounds();
    size_t size = stack.size < stc_stack_size(0) ? stack.size : stc_stack_size(0);
    stc_attach_thread(stack.bottom + stack.size - size, stack.bottom + stack.size, STC_NIL);
    stc_thread.is_foreign = true;
    stc_thread.segment->top = NULL; /* the host's frames hold no objects */
    run_on_any_stack(adopt_thread, NULL);
    stop_in_c(&stc_thread);
}

bool stc_enter_smalltalk(void (*body)(void *), void *argument) {
    if (!thread_is_attached()) {
        attach_foreign_thread();
    }
    if (stc_thread.segment->pending_home) {
        return false;
    }
    run_from_c(&stc_thread);
    bool has_returned = run_on_any_stack(body, argument);
    if (!has_returned && !stc_thread.segment->is_calling_c) {
        run_on_any_stack(finish_process_if_terminating, NULL);
    }
    stop_in_c(&stc_thread);
    return has_returned;
}
