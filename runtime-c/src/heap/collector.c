/* A generational, mostly parallel collector that never moves an object.
 *
 * Every pause is a young collection: what the stacks and the written slots reach becomes old, and the other young cells
 * are free again. When the old objects have grown enough, a cycle collects them too:
 *
 * 1. A pause marks the roots.
 * 2. The collector thread marks old objects while the program runs. Allocators that outrun it help.
 * 3. Young collections go on meanwhile. They mark what they promote, and pass the marker the old objects that they find
 *    on stacks and in written slots. So one write barrier serves both, and no pause has much to catch up on.
 * 4. A pause after which nothing is left to mark ends the marking, and settles weak slots and ephemerons.
 * 5. Blocks are swept, by the collector thread or by an allocator that needs one, and spare memory is given back.
 *
 * A small heap is marked within one pause, and needs no thread. */
#include "heap/collector.h"
#include "heap/mark.h"
#include "heap/primitives.h"
#include "heap/sizing.h"
#include "heap/statistics.h"
#include "heap/sweep.h"
#include "heap/verify.h"
#include "heap/weak.h"
#include "threads/spin.h"
#include "threads/world.h"
#include <sched.h>
#include <semaphore.h>
#include <signal.h>

#define MARKING_STEP (128 * KB)
#define FINAL_MARKING (512 * KB)
#define COLLECTOR_STACK_SIZE (256 * KB)

bool stc_is_marking;

static _Atomic size_t pause_count;

/* These belong to whoever holds the world's lock. */
static bool has_collector_thread;
static sem_t collector_has_work;

enum goal { COLLECT_YOUNG, COLLECT_ALL };

static void *run_collector(void *unused);

static bool wake_collector_thread(void) {
    if (!has_collector_thread) {
        pthread_t thread;
        pthread_attr_t attributes;
        sigset_t all_signals;
        sigfillset(&all_signals);
        sem_init(&collector_has_work, 0, 0);
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, COLLECTOR_STACK_SIZE);
        pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
        pthread_attr_setsigmask_np(&attributes, &all_signals);
        has_collector_thread = pthread_create(&thread, &attributes, run_collector, NULL) == 0;
        pthread_attr_destroy(&attributes);
    }
    return has_collector_thread && sem_post(&collector_has_work) == 0;
}

static void begin_marking(void) {
    while (stc_sweep_some()) {
    }
    stc_size_for_marking();
    stc_is_marking = true;
    stc_mark_roots();
}

static bool try_to_end_marking(size_t budget) {
    if (!stc_try_to_complete_marking(budget)) {
        return false;
    }
    stc_is_marking = false;
    stc_begin_sweeping();
    stc_size_after_marking(stc_marked_bytes());
    stc_statistics.cycles++;
    return true;
}

static void end_marking(void) {
    while (!try_to_end_marking(SIZE_MAX)) {
        sched_yield(); /* the collector thread is in the middle of a step */
    }
}

/* True if a marking has ended whose sweeping is left to the caller. */
static bool collect(enum goal goal) {
    bool was_idle = stc_is_marking && stc_marking_is_idle();
    stc_size_after_young(stc_promote_survivors());
    if (goal == COLLECT_ALL) {
        if (stc_is_marking) {
            end_marking(); /* it may keep what has died since it began */
        }
        begin_marking();
        end_marking();
        return true;
    }
    if (was_idle) {
        try_to_end_marking(FINAL_MARKING);
    } else if (!stc_is_marking && stc_marking_is_due()) {
        begin_marking();
        if (try_to_end_marking(stc_first_marking_step())) {
            return true;
        }
        if (!wake_collector_thread()) {
            end_marking();
            return true;
        }
    }
    return false;
}

static void sweep_and_release(void) {
    enum { SPINS_FOR_OTHERS = 50 };
    stc_lock_space();
    while (stc_sweep_some()) {
        stc_unlock_space();
        for (int spin = 0; spin < SPINS_FOR_OTHERS; spin++) {
            relax();
        }
        stc_lock_space();
    }
    stc_release_memory(stc_size_after_sweeping());
    stc_unlock_space();
}

/* Needs the world's lock, and lets go of it. */
static void pause_for(enum goal goal) {
    uint64_t start = stc_pause_begins();
    stc_stop_world();
    stc_lock_space();
    bool must_sweep = collect(goal);
    if (stc_sizing.is_stressed) {
        stc_verify_heap();
    }
    pause_count++;
    stc_pause_ends(start);
    stc_unlock_space();
    stc_resume_world();
    stc_unlock_world();
    stc_announce_fired_ephemerons();
    if (must_sweep) {
        sweep_and_release();
    }
}

static void *run_collector(void *unused) {
    pthread_setname_np(pthread_self(), "collector");
    for (;;) {
        sem_wait(&collector_has_work);
        for (;;) {
            while (!stc_marking_is_idle()) {
                if (!stc_mark_some(MARKING_STEP)) {
                    sched_yield(); /* a helper has what work there is */
                }
            }
            stc_lock_world();
            if (!stc_is_marking) {
                break;
            }
            pause_for(COLLECT_YOUNG);
        }
        stc_unlock_world();
        sweep_and_release();
    }
    return unused;
}

struct pause_request {
    enum goal goal;
    size_t pauses_seen;
};

static void serve(void *argument) {
    const struct pause_request *request = argument;
    stc_lock_world();
    if (request->goal == COLLECT_YOUNG && request->pauses_seen != pause_count) {
        stc_unlock_world(); /* another thread was first */
    } else {
        pause_for(request->goal);
    }
}

void stc_collect_young(void) { stc_wait_for_thread(serve, &(struct pause_request){COLLECT_YOUNG, pause_count}); }
void stc_collect_all(void) { stc_wait_for_thread(serve, &(struct pause_request){COLLECT_ALL, pause_count}); }

void stc_help_marking(size_t bytes) {
    enum { MARKED_PER_ALLOCATED = 8 };
    size_t start = stc_marked_bytes();
    while (stc_marking_lags(stc_marked_bytes()) && (stc_marked_bytes() - start) / MARKED_PER_ALLOCATED < bytes &&
           !stc_world_is_stopping() && stc_mark_some(MARKING_STEP / 2)) {
    }
}

void stc_stress_collector(void) {
    static _Thread_local size_t allocations;
    if (++allocations >= stc_sizing.stress_interval) {
        allocations = 0;
        stc_collect_young();
    }
}

stc_oop stc_has_collector(stc_oop receiver) {
    (void)receiver;
    return STC_TRUE;
}

stc_oop stc_collect_garbage(stc_oop receiver) {
    stc_collect_all();
    return receiver;
}
