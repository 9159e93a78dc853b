/* The threads that run Smalltalk code, and how the collector stops them.
 *
 * A thread is either running, and then polls soon, or stopped: in stc_blocking or in C, with its registers saved. A
 * pause lasts from when all are stopped until the world resumes; a thread that would run again meanwhile waits.
 *
 * A pause looks only at the active threads, so sleepers cost it nothing. It drops those that have not run since the
 * last one, and a thread that was dropped joins them again before it runs. */
#pragma once
#include "heap/space.h"
#include "thread.h"
#include "threads/waiter.h"

struct thread {
    struct thread *next, *previous;
    struct thread *next_active, *previous_active;
    stc_mutator_state *mutator;
    pthread_t id;
    struct process scheduled;
    const uintptr_t *interrupts_deferred;
    _Atomic bool is_stopped;
    _Atomic bool is_interrupted;
    _Atomic bool must_end;     /* because of a signal, and has not begun to */
    _Atomic bool is_in_system; /* so nobody can tell when it will run again */

    /* The thread's own while it runs, and the collector's in a pause. */
    struct stc_segment *segment, first_segment;
    bool has_run;   /* since the last pause */
    bool is_active; /* so it is in stc_active_threads */
    struct stc_run medium_runs[MEDIUM_CLASSES];
    struct batch {
        struct block *next; /* of those that are the thread's but not yet in use, which `left` counts */
        uint32_t left, used;
    } batches[SIZE_CLASSES];
    struct list written; /* what the write barrier has noted: objects, with their tag, and addresses of slots */
    size_t written_slots;

    /* Always the thread's own. */
    uintptr_t stack_floor, stack_reserve; /* Smalltalk frames stay above their sum */
    uintptr_t stack_bottom, stack_top;
    unsigned overflow_depth;         /* how many stack overflows are being handled; each halves the reserve */
    const void *out_of_memory_frame; /* where the OutOfMemory that is being handled was signalled */
    unsigned locks_held;
    size_t barrier_credit;
    bool wants_collection;
    bool skips_fences;  /* when it crosses to C or back: see stc_fence_every_thread */
    unsigned crossings; /* to C, until then */
    bool is_foreign;    /* C made it, and may keep it for as long as it likes */
};

#ifdef STC_EMBEDDED
extern _Thread_local struct thread *stc_thread_address;
#define stc_thread (*stc_thread_address)
static inline bool thread_is_attached(void) { return stc_thread_address; }
#else
extern _Thread_local struct thread stc_thread;
static inline bool thread_is_attached(void) { return stc_thread.segment; }
#endif

/* Zeroed memory from malloc, without which a thread cannot go on. */
void *stc_allocate_for_thread(size_t size);

/* Only for use in a pause: every attached thread, and those that have run since the last pause. */
extern struct thread *stc_threads, *stc_active_threads;

/* Set, for good, before a second thread can run Smalltalk code. */
extern _Atomic bool stc_expects_threads;

/* Lets the calling thread run Smalltalk code on the stack between `bottom` and `top`. `process` must stay reachable
 * from elsewhere until this returns. */
void stc_attach_thread(const void *bottom, const void *top, stc_oop process);
void stc_detach_thread(void);

/* Like stc_blocking, for an action that waits only for other threads of the runtime. */
void stc_wait_for_thread(void (*action)(void *), void *argument);

/* Only one thread at a time may stop the world. It takes this lock first, and is not itself running. */
void stc_lock_world(void);
void stc_unlock_world(void);
void stc_stop_world(void);
void stc_resume_world(void);

/* For a running thread: runs `action` in a pause that is no collection. */
void stc_pause_for(void (*action)(void *), void *argument);

extern _Atomic bool stc_is_stopping;

static inline bool stc_world_is_stopping(void) { return stc_is_stopping; }

/* Null until a thread skips fences. A pause then starts with this, which has the effect of a fence in every thread. It
 * is set under the world's lock. */
extern void (*stc_fence_every_thread)(void);

/* The rare parts of the functions below. They preserve errno. */
void stc_announce_stop(void);
void stc_await_resumption(void);
void stc_note_first_run(void);

/* The thread and the collector each write their own flag before they read the other's, so one of them gives way. */
static inline void become_stopped(void) {
    stc_thread.is_stopped = true;
    if (stc_is_stopping) {
        stc_announce_stop();
    }
}

/* For the calling thread, once it has said that it is no longer stopped. */
static inline void await_leave_to_run(const struct thread *thread) {
    if (stc_is_stopping) {
        stc_await_resumption();
    }
    if (!thread->has_run) {
        stc_note_first_run();
    }
}

static inline void become_running(void) {
    stc_thread.is_stopped = false;
    await_leave_to_run(&stc_thread);
}

/* Makes the thread call stc_poll soon. */
static inline void request_poll(struct thread *thread) { atomic_store(&thread->mutator->stack_limit, UINTPTR_MAX); }

static inline bool has_interrupt(void) { return stc_thread.is_interrupted || stc_thread.must_end; }
static inline bool accepts_interrupts(void) { return stc_interrupts_deferred == 0 && stc_thread.locks_held == 0; }

void stc_set_stack(const void *bottom, const void *top);
