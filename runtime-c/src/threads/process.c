/* A Process's thread, from its creation to its end. */
#include "threads/primitives.h"
#include "threads/scheduler.h"
#include "threads/stack.h"
#include <sched.h>

stc_oop stc_entry_run_process(void) __attribute__((weak));

static _Atomic size_t thread_count = 1;

static void *run(void *process) {
    const char *bottom = stc_stack_bounds().bottom;
    if (!bottom) {
        stc_fatal("the system has no memory left for a new process");
    }
    stc_attach_thread(bottom, __builtin_frame_address(0), (stc_oop)process);
    stc_interrupts_deferred = 1;
    stc_entry_run_process();
    stc_retire_process();
    stc_detach_thread();
    thread_count--;
    stc_uncount_process();
    return NULL;
}

stc_oop stc_start_process(stc_oop process) {
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stc_stack_size(thread_count++));
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    stc_count_new_process();
    bool has_started = pthread_create(&thread, &attributes, run, (void *)process) == 0;
    pthread_attr_destroy(&attributes);
    if (!has_started) {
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
