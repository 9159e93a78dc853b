#include "threads/stack.h"
#include "heap/space.h"
#include "settings.h"

#define SMALLEST_STACK (256 * KB)

/* It is read for the first thread, before any process can be changing the environment. */
static size_t setting(void) {
    static _Atomic size_t size;
    static _Atomic bool is_read;
    if (!is_read) {
        size = stc_size_setting("STC_STACK_SIZE");
        is_read = true;
    }
    return size;
}

size_t stc_stack_size(size_t thread_count) {
    size_t size = setting();
    if (size) {
        return size < SMALLEST_STACK ? SMALLEST_STACK : size & -(64 * KB);
    }
    if (sizeof(void *) == 8) {
        return 128 * MB;
    }
    /* Address space is short, so the more threads there are, the less each new one gets. */
    return thread_count == 0 ? 64 * MB : thread_count <= 8 ? 32 * MB : thread_count <= 128 ? 2 * MB : SMALLEST_STACK;
}

struct stack_bounds stc_stack_bounds(void) {
    pthread_attr_t attributes;
    void *bottom = NULL;
    size_t size = 0;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &bottom, &size);
        pthread_attr_destroy(&attributes);
    }
    return (struct stack_bounds){bottom, size};
}
