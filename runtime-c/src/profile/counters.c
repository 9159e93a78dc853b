#include "profile/counters.h"
#include "profile/record.h"
#include "thread.h"
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

struct set {
    struct set *next, *next_idle;
    _Atomic uint64_t counts[]; /* one thread writes them, and another may read them at exit */
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct set *sets, *idle_sets;
static pthread_key_t release_at_exit;
static _Thread_local struct set *own;

static void release(void *set) {
    own = NULL;
    pthread_mutex_lock(&lock);
    ((struct set *)set)->next_idle = idle_sets;
    idle_sets = set;
    pthread_mutex_unlock(&lock);
}

__attribute__((noinline)) static void acquire(void) {
    int error = errno;
    pthread_mutex_lock(&lock);
    if (!sets) {
        release_at_exit = stc_create_thread_key(release);
        stc_record_at_exit();
    }
    if (idle_sets) {
        own = idle_sets;
        idle_sets = own->next_idle;
    } else if ((own = calloc(1, sizeof *own + stc_counted_program.counter_count * sizeof *own->counts))) {
        own->next = sets;
        sets = own;
    }
    pthread_mutex_unlock(&lock);
    if (!own) {
        stc_fatal("there is no memory for the counters of --record");
    }
    pthread_setspecific(release_at_exit, own);
    errno = error;
}

void stc_count(uintptr_t counter) {
    if (!own) {
        acquire();
    }
    _Atomic uint64_t *count = &own->counts[counter];
    atomic_store_explicit(count, atomic_load_explicit(count, memory_order_relaxed) + 1, memory_order_relaxed);
}

void stc_add_counts(uint64_t *totals) {
    pthread_mutex_lock(&lock);
    for (struct set *set = sets; set; set = set->next) {
        for (uint32_t i = 0; i < stc_counted_program.counter_count; i++) {
            totals[i] += atomic_load_explicit(&set->counts[i], memory_order_relaxed);
        }
    }
    pthread_mutex_unlock(&lock);
}
