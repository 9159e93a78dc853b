#include "threads/world.h"
#include "heap/allocate.h"
#include "heap/barrier.h"
#include "threads/spin.h"
#include <errno.h>
#include <stdlib.h>

#ifdef STC_EMBEDDED
_Thread_local stc_mutator_state *stc_mutator_address;
_Thread_local struct thread *stc_thread_address;

static void make_state(void) {
    stc_mutator_address = stc_allocate_for_thread(sizeof stc_mutator);
    stc_thread_address = stc_allocate_for_thread(sizeof stc_thread);
}

static void discard_state(void) {
    free(stc_mutator_address);
    free(stc_thread_address);
    stc_mutator_address = NULL;
    stc_thread_address = NULL;
}
#else
_Thread_local stc_mutator_state stc_mutator;
_Thread_local struct thread stc_thread;

#ifdef STC_OPEN
/* How the code of libraries finds it. */
__attribute__((visibility("default"))) _Thread_local stc_mutator_state *stc_mutator_address;

static void make_state(void) { stc_mutator_address = &stc_mutator; }
#else
static void make_state(void) {}
#endif

static void discard_state(void) { stc_thread = (struct thread){0}; }
#endif

_Thread_local uintptr_t stc_interrupts_deferred;

struct thread *stc_threads, *stc_active_threads;

/* Held for the whole of a pause, and to change either list of threads. */
static pthread_mutex_t world_lock = PTHREAD_MUTEX_INITIALIZER;
_Atomic bool stc_is_stopping;
_Atomic bool stc_expects_threads;
void (*stc_fence_every_thread)(void);

/* Waiting for a flag to change: first by spinning, since most pauses take microseconds, then asleep. */
struct waiting_room {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static struct waiting_room for_stop = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
static struct waiting_room for_resumption = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};

static void await_flag(struct waiting_room *room, _Atomic bool *flag, bool wanted) {
    enum { SPINS = 1000 };
    for (int spin = 0; spin < SPINS; spin++) {
        if (*flag == wanted) {
            return;
        }
        relax();
    }
    pthread_mutex_lock(&room->lock);
    while (*flag != wanted) {
        pthread_cond_wait(&room->changed, &room->lock);
    }
    pthread_mutex_unlock(&room->lock);
}

static void announce(struct waiting_room *room) {
    pthread_mutex_lock(&room->lock);
    pthread_mutex_unlock(&room->lock);
    pthread_cond_broadcast(&room->changed);
}

void stc_announce_stop(void) {
    int error = errno;
    announce(&for_stop);
    errno = error;
}

void stc_await_resumption(void) {
    int error = errno;
    do {
        become_stopped();
        await_flag(&for_resumption, &stc_is_stopping, false);
        stc_thread.is_stopped = false;
    } while (stc_is_stopping);
    errno = error;
}

static void activate(struct thread *thread) {
    if (thread->is_active) {
        return;
    }
    thread->is_active = true;
    thread->previous_active = NULL;
    thread->next_active = stc_active_threads;
    if (stc_active_threads) {
        stc_active_threads->previous_active = thread;
    }
    stc_active_threads = thread;
}

/* It leaves the thread's own links, so that a walk of the list can go on. */
static void deactivate(struct thread *thread) {
    thread->is_active = false;
    *(thread->previous_active ? &thread->previous_active->next_active : &stc_active_threads) = thread->next_active;
    if (thread->next_active) {
        thread->next_active->previous_active = thread->previous_active;
    }
}

/* No pause waits for a thread that is not active, so this one may wait for the lock. */
void stc_note_first_run(void) {
    if (!stc_thread.is_active) {
        stc_lock_world();
        activate(&stc_thread);
        stc_unlock_world();
    }
    stc_thread.has_run = true;
}

__attribute__((noinline)) static void run_stopped(void (*action)(void *), void *argument) {
    stc_thread.segment->pointer = __builtin_frame_address(0);
    become_stopped();
    action(argument);
    become_running();
}

void stc_wait_for_thread(void (*action)(void *), void *argument) {
    __builtin_unwind_init(); /* saves the callers' registers in this frame, where the collector looks */
    run_stopped(action, argument);
    __asm__ volatile("" : : "r"(argument) : "memory"); /* keeps the frame, and the argument in it, until now */
}

void stc_blocking(void (*action)(void *), void *argument) {
    atomic_store_explicit(&stc_thread.is_in_system, true, memory_order_relaxed);
    stc_wait_for_thread(action, argument);
    atomic_store_explicit(&stc_thread.is_in_system, false, memory_order_relaxed);
}

static void lock_mutex(void *mutex) { lock_after_spinning(mutex); }

void stc_lock(pthread_mutex_t *mutex) {
    if (pthread_mutex_trylock(mutex) != 0) {
        stc_wait_for_thread(lock_mutex, mutex);
    }
    stc_thread.locks_held++;
}

void stc_unlock(pthread_mutex_t *mutex) {
    pthread_mutex_unlock(mutex);
    stc_thread.locks_held--;
    if (has_interrupt()) {
        request_poll(&stc_thread);
    }
}

void stc_lock_world(void) { lock_after_spinning(&world_lock); }
void stc_unlock_world(void) { pthread_mutex_unlock(&world_lock); }

void stc_stop_world(void) {
    stc_is_stopping = true;
    if (stc_fence_every_thread) {
        stc_fence_every_thread();
    }
    for (struct thread *thread = stc_active_threads; thread; thread = thread->next_active) {
        if (!thread->is_stopped) {
            request_poll(thread);
        } else if (!thread->has_run) {
            deactivate(thread);
        }
    }
    for (struct thread *thread = stc_active_threads; thread; thread = thread->next_active) {
        await_flag(&for_stop, &thread->is_stopped, true);
        thread->has_run = false;
    }
}

void stc_resume_world(void) {
    stc_is_stopping = false;
    announce(&for_resumption);
}

struct errand {
    void (*action)(void *);
    void *argument;
};

static void run_in_pause(void *argument) {
    const struct errand *errand = argument;
    stc_lock_world();
    stc_stop_world();
    errand->action(errand->argument);
    for (struct thread *thread = stc_active_threads; thread; thread = thread->next_active) {
        thread->has_run = true; /* the collector has yet to see what it has done */
    }
    stc_resume_world();
    stc_unlock_world();
}

void stc_pause_for(void (*action)(void *), void *argument) {
    stc_wait_for_thread(run_in_pause, &(struct errand){action, argument});
}

pthread_key_t stc_create_thread_key(void (*at_exit)(void *)) {
    pthread_key_t key;
    if (pthread_key_create(&key, at_exit) != 0) {
        stc_fatal("the system has no thread-specific key left");
    }
    return key;
}

void *stc_allocate_for_thread(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) {
        stc_fatal("the system has no memory left for a thread");
    }
    return memory;
}

void stc_attach_thread(const void *bottom, const void *top, stc_oop process) {
    make_state();
    stc_mutator.handlers = stc_mutator.result = stc_mutator.selector = STC_NIL;
    stc_mutator.process = process;
    stc_thread.mutator = &stc_mutator;
    stc_thread.id = pthread_self();
    sem_init(&stc_thread.scheduled.woken, 0, 0);
    stc_thread.interrupts_deferred = &stc_interrupts_deferred;
    stc_thread.has_run = true;
    stc_thread.segment = &stc_thread.first_segment;
    stc_thread.segment->top = top;
    stc_set_stack(bottom, top);
    stc_lock_world();
    stc_thread.next = stc_threads;
    if (stc_threads) {
        stc_threads->previous = &stc_thread;
    }
    stc_threads = &stc_thread;
    activate(&stc_thread);
    stc_unlock_world();
}

/* The thread will run while it has the lock, and so cannot take it then to become active. */
static void lock_world(void *unused) {
    (void)unused;
    stc_lock_world();
    activate(&stc_thread);
}

void stc_detach_thread(void) {
    stc_wait_for_thread(lock_world, NULL);
    stc_retire_runs(&stc_thread);
    stc_adopt_written(&stc_thread);
    deactivate(&stc_thread);
    *(stc_thread.previous ? &stc_thread.previous->next : &stc_threads) = stc_thread.next;
    if (stc_thread.next) {
        stc_thread.next->previous = stc_thread.previous;
    }
    stc_unlock_world();
    discard_state();
}
