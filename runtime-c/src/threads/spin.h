/* Brief busy waiting, for when the other thread will be done sooner than this one could sleep and wake. */
#pragma once
#include <pthread.h>

static inline void relax(void) {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#endif
}

static inline void lock_after_spinning(pthread_mutex_t *mutex) {
    enum { ATTEMPTS = 200 };
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (pthread_mutex_trylock(mutex) == 0) {
            return;
        }
        relax();
    }
    pthread_mutex_lock(mutex);
}
