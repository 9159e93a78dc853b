#include "heap/roots.h"
#include "heap/shape.h"
#include "system/valgrind.h"

static struct list variables, static_objects;

void stc_add_root(stc_oop *root) {
    stc_lock_space();
    list_push(&variables, (uintptr_t)root);
    stc_unlock_space();
}

static void add(struct list *found, stc_oop value) {
    if (is_heap_pointer(value)) {
        list_push(found, value);
    }
}

/* A stack has gaps between its variables, and a blocked thread may be writing C data there. */
__attribute__((no_sanitize("address", "thread"))) static void scan_conservatively(struct list *found, const void *start,
                                                                                  const void *end) {
    tell_valgrind(VALGRIND_COUNT_AS_DEFINED, (uintptr_t)start, start < end ? (uintptr_t)end - (uintptr_t)start : 0);
    for (const uintptr_t *word = start; word < (const uintptr_t *)end; word++) {
        uintptr_t address = *word;
        if (space_offset(address) < stc_space.size) {
            add(found, stc_object_containing(address));
        }
    }
}

size_t stc_find_roots(struct list *found, bool in_every_thread) {
    size_t bytes = 0;
    for (size_t i = 0; i < variables.count; i++) {
        add(found, load_slot((stc_oop *)variables.items[i]));
    }
    struct thread *thread = in_every_thread ? stc_threads : stc_active_threads;
    for (; thread; thread = in_every_thread ? thread->next : thread->next_active) {
        scan_conservatively(found, &thread->mutator->handlers, thread->mutator->runs);
        for (const struct stc_segment *segment = thread->segment; segment; segment = segment->outer) {
            scan_conservatively(found, segment->pointer, segment->top);
            bytes += (size_t)(segment->top - segment->pointer);
            if (segment->is_calling_c) {
                scan_conservatively(found, &segment->departure, segment + 1);
            }
        }
    }
    return bytes;
}

void stc_add_static_root(stc_oop object) {
    if (!(state_of(object) & STATE_ROOT)) {
        set_state(object, state_of(object) | STATE_ROOT);
        list_push(&static_objects, object);
    }
}

void stc_find_static_roots(struct list *found) {
    for (size_t i = 0; i < static_objects.count; i++) {
        struct slots slots = slots_of(static_objects.items[i]);
        for (stc_oop *slot = slots.first; slot < slots.end; slot++) {
            add(found, *slot);
        }
    }
}
