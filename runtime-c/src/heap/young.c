#include "heap/young.h"
#include "heap/allocate.h"
#include "heap/barrier.h"
#include "heap/collector.h"
#include "heap/mark.h"
#include "heap/roots.h"
#include "heap/shape.h"
#include "heap/sweep.h"

/* Kept between collections for their room. */
static struct list unscanned, sources;
static struct marker marker;

static ALWAYS_INLINE void promote(stc_oop value, bool is_marking, bool is_strong) {
    if (!is_heap_pointer(value)) {
        return;
    }
    if (!is_old(value)) {
        __builtin_prefetch((void *)value, 1);
        if (is_marking) {
            set_marked(value);
        }
        set_old(value);
        list_push(&unscanned, value);
    } else if (is_marking && is_strong) {
        shade(&marker, value);
    }
}

/* Weak slots and ephemerons keep young objects alive. They lose them once they are old. */
static ALWAYS_INLINE size_t scan(stc_oop object, bool is_marking) {
    const struct stc_class *class = class_of_object(object);
    struct slots slots = slots_of(object);
    stc_oop *strong_end = class->format == STC_FORMAT_WEAK ? slots.first + class->field_count : slots.end;
    set_state(object, state_of(object) | STC_STATE_WATCHED);
    if (is_built_bottom_up(object, slots)) {
        for (stc_oop *slot = slots.first; slot < slots.end; slot++) {
            promote(load_slot(slot), is_marking, slot < strong_end);
        }
    } else {
        for (stc_oop *slot = slots.end; slot-- > slots.first;) {
            promote(load_slot(slot), is_marking, slot < strong_end);
        }
    }
    return (size_t)((char *)slots.end - (char *)stc_object(object));
}

/* Only the commonest case is worth a copy of its own. */
__attribute__((noinline)) static size_t scan_in_any_phase(stc_oop object) { return scan(object, stc_is_marking); }

static ALWAYS_INLINE size_t scan_survivors(bool is_marking) {
    size_t bytes = 0;
    while (unscanned.count > 0) {
        stc_oop object = list_pop(&unscanned);
        bytes += is_marking ? scan_in_any_phase(object) : scan(object, false);
        if (is_marking && class_of_object(object)->format == STC_FORMAT_WEAK) {
            list_push(&marker.weak_arrays, object);
        }
    }
    return bytes;
}

static size_t scan_written(void) {
    enum { LOOKAHEAD = 8, CACHE_LINE = 64 };
    size_t bytes = 0;
    stc_gather_written(&sources);
    while (sources.count > 0) {
        if (sources.count > LOOKAHEAD) {
            __builtin_prefetch((void *)sources.items[sources.count - LOOKAHEAD]);
        }
        uintptr_t item = list_pop(&sources);
        if (!stc_is_pointer(item)) {
            promote(load_slot((stc_oop *)item), stc_is_marking, true);
            bytes += CACHE_LINE;
            continue;
        }
        if (state_of(item) & STC_STATE_STATIC) {
            stc_add_static_root(item);
        }
        bytes += scan_in_any_phase(item);
    }
    return bytes;
}

struct young_result stc_promote_survivors(void) {
    struct young_result result = {.handed_bytes = stc_space.handed_bytes};
    for (struct thread *thread = stc_active_threads; thread; thread = thread->next_active) {
        stc_retire_runs(thread);
        result.running_threads++;
    }
    result.stack_bytes = stc_find_roots(&sources, false);
    while (sources.count > 0) {
        promote(list_pop(&sources), stc_is_marking, true);
    }
    result.written_bytes = scan_written();
    result.promoted_bytes = stc_is_marking ? scan_survivors(true) : scan_survivors(false);
    if (stc_is_marking) {
        stc_share_marking(&marker);
    }
    stc_sweep_young_blocks();
    return result;
}
