#include "heap/weak.h"
#include "heap/primitives.h"

void (*_Atomic stc_fired_listener)(void);

static _Atomic bool has_fired;

static void shade_fields(struct marker *marker, stc_oop ephemeron) {
    struct slots slots = slots_of(ephemeron);
    for (stc_oop *slot = slots.first; slot < slots.end; slot++) {
        shade(marker, *slot);
    }
}

static bool release_reached(struct marker *marker) {
    struct list *waiting = &marker->ephemerons;
    size_t count = waiting->count;
    waiting->count = 0;
    for (size_t i = 0; i < count; i++) {
        stc_oop ephemeron = waiting->items[i];
        if (awaits_key(ephemeron)) {
            waiting->items[waiting->count++] = ephemeron;
        } else {
            shade_fields(marker, ephemeron);
        }
    }
    return waiting->count < count;
}

bool stc_resolve_ephemerons(struct marker *marker) {
    if (release_reached(marker)) {
        return true;
    }
    for (size_t i = 0; i < marker->ephemerons.count; i++) {
        stc_oop ephemeron = marker->ephemerons.items[i];
        if (state_of(ephemeron) & STATE_MOURNS) {
            set_state(ephemeron, state_of(ephemeron) | STATE_FIRED);
            has_fired = true;
        }
    }
    return release_reached(marker);
}

void stc_clear_weak_slots(struct marker *marker) {
    while (marker->ephemerons.count > 0) {
        struct slots slots = slots_of(list_pop(&marker->ephemerons));
        for (stc_oop *slot = slots.first; slot < slots.end; slot++) {
            *slot = STC_NIL;
        }
    }
    while (marker->weak_arrays.count > 0) {
        stc_oop array = list_pop(&marker->weak_arrays);
        stc_oop *end = slots_of(array).end;
        for (stc_oop *slot = stc_elements(array); slot < end; slot++) {
            if (!is_reached(*slot)) {
                *slot = STC_NIL;
            }
        }
    }
}

void stc_announce_fired_ephemerons(void) {
    void (*listener)(void) = stc_fired_listener;
    if (listener && atomic_exchange(&has_fired, false)) {
        listener();
    }
}

stc_oop stc_mourn_key(stc_oop ephemeron) {
    if (stc_format_of(ephemeron) != STC_FORMAT_EPHEMERON) {
        return STC_FAILED;
    }
    __atomic_fetch_or(state_byte(ephemeron), STATE_MOURNS, __ATOMIC_RELAXED);
    return ephemeron;
}

stc_oop stc_has_fired(stc_oop ephemeron) {
    return stc_boolean(stc_is_pointer(ephemeron) && (state_of(ephemeron) & STATE_FIRED));
}
