/* Stands in for a compiled program: its classes, its entries, and the code that the compiler would emit. */
#pragma once
#include "harness.h"
#include "heap/primitives.h"
#include "threads/primitives.h"
#include "threads/world.h"
#include <setjmp.h>

enum {
    CLASS_PAIR = STC_CLASS_CELL + 1,
    CLASS_WEAK_ARRAY,
    CLASS_EPHEMERON,
    CLASS_PAIR_CLASS,
    CLASS_ARRAY_CLASS,
    CLASS_COUNT
};

/* A Pair in the executable. */
stc_oop static_pair(void);

void poll_like_compiled_code(void);

/* Allocates inline, and polls first. */
stc_oop new_pair(stc_oop first, stc_oop second);

stc_oop new_array(size_t length);

static inline stc_oop field(stc_oop object, int index) {
    return __atomic_load_n(&stc_object(object)->fields[index], __ATOMIC_ACQUIRE);
}

static inline void set_field(stc_oop object, int index, stc_oop value) {
    stc_store(object, &stc_object(object)->fields[index], value);
}

static inline stc_oop element(stc_oop array, size_t index) {
    return __atomic_load_n((stc_oop *)stc_elements(array) + index, __ATOMIC_ACQUIRE);
}

static inline void set_element(stc_oop array, size_t index, stc_oop value) {
    stc_store(array, (stc_oop *)stc_elements(array) + index, value);
}

/* An object that tells whether its cell has been used for something else since. */
stc_oop new_witness(intptr_t number);
bool is_witness(stc_oop object, intptr_t number);

/* Allocates Pairs that nothing keeps. */
void churn(size_t bytes);

uint32_t next_random(uint32_t *seed);

/* Runs `body`, and answers whether it signalled StackOverflow or OutOfMemory, or was interrupted. */
bool is_unwound(void (*body)(stc_oop argument), stc_oop argument);

/* Starts a Process that runs `body`. It has started when this returns. */
stc_oop fork_process(void (*body)(stc_oop argument), stc_oop argument);

/* Answers whether the process was unwound. */
bool join_process(stc_oop process);

stc_oop new_semaphore(void);
void signal_semaphore(stc_oop semaphore);
void wait_for(stc_oop semaphore);
