#include "system/library_lock.h"
#include "thread.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local size_t depth;

stc_oop stc_library_lock(stc_oop receiver) {
    if (depth++ == 0) {
        stc_lock(&lock);
    }
    return receiver;
}

stc_oop stc_library_unlock(stc_oop receiver) {
    if (depth > 0 && --depth == 0) {
        stc_unlock(&lock);
    }
    return receiver;
}
