#include "embed/start.h"
#include "embed/texts.h"
#include "heap.h"
#include "threads/transition.h"
#include "threads/world.h"
#include <stdlib.h>

stc_oop stc_entry_start_world(void);
stc_oop stc_entry_end_world(void);

_Atomic bool stc_has_started;

/* What the start-up left, if it failed. */
static struct stc_error failure;

static void start(void *unused) {
    (void)unused;
    stc_entry_start_world();
}

static void end(void *unused) {
    (void)unused;
    stc_entry_end_world();
}

/* A thread that is running Smalltalk code is exiting on the program's own orders, and has done this. */
static void end_at_exit(void) {
    if (!thread_is_attached() || stc_thread.is_stopped) {
        stc_enter_smalltalk(end, NULL);
    }
}

static void start_once(void) {
    stc_start_heap();
    atexit(end_at_exit);
    stc_has_started = stc_enter_smalltalk(start, NULL);
    if (!stc_has_started) {
        stc_note_failed_call();
        failure = stc_copy_error(stc_host_texts ? stc_host_texts->error : failure);
    }
}

bool stc_start_world(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (thread_is_attached() && stc_thread.segment->is_calling_c) {
        return true; /* the start-up itself has called C */
    }
    pthread_once(&once, start_once);
    if (!stc_has_started) {
        stc_set_error(stc_copy_error(failure));
    }
    return stc_has_started;
}
