/* How large threads' stacks are, and where they lie. */
#pragma once
#include <stddef.h>

/* The size of stack that a new thread should have, given how many exist. */
size_t stc_stack_size(size_t thread_count);

/* Of the calling thread's stack, as the system made it; zeros if the system cannot say. */
struct stack_bounds {
    const char *bottom;
    size_t size;
} stc_stack_bounds(void);
