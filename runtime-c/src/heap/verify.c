#include "heap/verify.h"
#include "heap/shape.h"
#include "heap/space.h"
#include "heap/sweep.h"
#include "profile/moved.h"
#ifdef STC_OPEN
#include "open/registry.h"
#endif
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

_Noreturn static void fail(stc_oop object, const char *fault) {
    dprintf(STDERR_FILENO, "heap verification failed: the object at %p, of class number %u, %s\n",
            (void *)stc_object(object), stc_object(object)->class_number, fault);
    abort();
}

static bool is_static(stc_oop value) {
#ifdef STC_OPEN
    if (stc_is_in_library(value)) {
        return true;
    }
#endif
    return value - (uintptr_t)stc_static_objects < stc_static_objects_size || stc_is_moved(value);
}

static void verify_object(stc_oop object) {
    if (stc_object(object)->class_number == 0 || stc_object(object)->class_number >= stc_class_count) {
        fail(object, "has no such class");
    }
    if (!(state_of(object) & STC_STATE_WATCHED)) {
        fail(object, "is not watched");
    }
    struct slots slots = slots_of(object);
    for (const stc_oop *slot = slots.first; slot < slots.end; slot++) {
        stc_oop value = load_slot(slot);
        if (!stc_is_pointer(value)) {
            continue;
        }
        if (is_heap_pointer(value) ? stc_object_containing(value) != value : !is_static(value)) {
            fail(object, "refers to something that was freed, or is no object");
        }
    }
}

static void verify_block(const struct block *block) {
    size_t size = block_cell_size(block);
    char *start = block_start(block);
    char *last = block->kind == BLOCK_LARGE ? start : start + BLOCK_SIZE - size;
    for (char *cell = start; cell <= last; cell += size) {
        if (is_old((uintptr_t)cell)) {
            verify_object(stc_pointer(cell));
            if (stc_object_size(stc_pointer(cell)) > size) {
                fail(stc_pointer(cell), "is larger than its cell");
            }
        }
    }
}

void stc_verify_heap(void) {
    while (stc_sweep_some()) {
    }
    for (char *next = stc_static_objects; next < stc_static_objects + stc_static_objects_size;) {
        verify_object(stc_pointer(next));
        next += allocation_size(stc_object_size(stc_pointer(next)));
    }
    for (size_t i = 0; i < stc_space.block_count; i++) {
        const struct block *block = &stc_space.blocks[i];
        if (block->kind == BLOCK_CELLS || block->kind == BLOCK_LARGE) {
            verify_block(block);
        }
    }
}
