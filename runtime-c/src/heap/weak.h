/* Weak slots and ephemerons, which are settled in the pause that ends marking.
 *
 * An ephemeron's fields count only once its key, the first, is reached some other way. If it never is, an ephemeron
 * that mourns fires: it keeps its fields, and the finalisation process hears of it. Any other has them all cleared. */
#pragma once
#include "heap/mark.h"
#include "heap/shape.h"

static inline bool awaits_key(stc_oop ephemeron) {
    return class_of_object(ephemeron)->field_count > 0 && !(state_of(ephemeron) & STATE_FIRED) &&
           !is_reached(load_slot(&stc_object(ephemeron)->fields[0]));
}

/* With no grey objects left: shades what ephemerons hold whose keys have been reached, or else fires those that mourn.
 * False if there was nothing of either kind. */
bool stc_resolve_ephemerons(struct marker *marker);

void stc_clear_weak_slots(struct marker *marker);

/* Outside a pause: calls the listener, if there is one and an ephemeron has fired since the last call. */
void stc_announce_fired_ephemerons(void);
extern void (*_Atomic stc_fired_listener)(void);
