/* A Process's thread, from its creation to its end. */
#include "threads/primitives.h"
#include "threads/scheduler.h"
#include "threads/spin.h"
#include "threads/stack.h"
#include <sched.h>
#include <sys/prctl.h>

stc_oop stc_entry_run_process(void) __attribute__((weak));

static _Atomic size_t thread_count = 1;

/* A root that keeps a Process alive until its thread does, and then serves another. */
struct launch {
    stc_oop process;
    struct launch *next_idle;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct launch *idle_launches;

static struct launch *begin_launch(stc_oop process) {
    lock_after_spinning(&lock);
    struct launch *launch = idle_launches;
    idle_launches = launch ? launch->next_idle : NULL;
    pthread_mutex_unlock(&lock);
    if (!launch) {
        launch = stc_allocate_for_thread(sizeof *launch);
        stc_add_root(&launch->process);
    }
    launch->process = process;
    return launch;
}

static void end_launch(struct launch *launch) {
    launch->process = STC_NIL;
    lock_after_spinning(&lock);
    launch->next_idle = idle_launches;
    idle_launches = launch;
    pthread_mutex_unlock(&lock);
}

static void *run(void *argument) {
    struct launch *launch = argument;
    const char *bottom = stc_stack_bounds().bottom;
    if (!bottom) {
        stc_fatal("the system has no memory left for a new process");
    }
    stc_attach_thread(bottom, __builtin_frame_address(0), launch->process);
    end_launch(launch);
    stc_interrupts_deferred = 1;
    stc_entry_run_process();
    stc_retire_process();
    stc_detach_thread();
    thread_count--;
    stc_uncount_process();
    return NULL;
}

/* Since 6.17, Linux sizes a program's table of futexes by the processors, so that each wake-up searches a sixteenth of
 * a crowd's sleepers. Older kernels refuse this, and do not need it. */
static void prepare_for_crowd(void) {
    enum { FUTEX_HASH = 78, SET_SLOTS = 1, SLOT_COUNT = 8192 };
    prctl(FUTEX_HASH, (unsigned long)SET_SLOTS, (unsigned long)SLOT_COUNT, 0UL, 0UL);
}

stc_oop stc_start_process(stc_oop process) {
    enum { CROWD = 1000 };
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (thread_count >= CROWD) {
        pthread_once(&once, prepare_for_crowd);
    }
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stc_stack_size(thread_count++));
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    stc_expects_threads = true;
    stc_count_new_process();
    struct launch *launch = begin_launch(process);
    bool has_started = pthread_create(&thread, &attributes, run, launch) == 0;
    pthread_attr_destroy(&attributes);
    if (!has_started) {
        end_launch(launch);
        thread_count--;
        stc_uncount_process();
    }
    return has_started ? process : STC_FAILED;
}

static void yield(void *unused) {
    (void)unused;
    sched_yield();
}

stc_oop stc_yield(stc_oop receiver) {
    stc_wait_for_thread(yield, NULL);
    return receiver;
}

stc_oop stc_processor_count(stc_oop receiver) {
    (void)receiver;
    cpu_set_t processors;
    return stc_integer(sched_getaffinity(0, sizeof processors, &processors) == 0 ? CPU_COUNT(&processors) : 1);
}
