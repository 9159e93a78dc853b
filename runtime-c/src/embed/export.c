#include "embed/export.h"
#include "embed/start.h"
#include "embed/texts.h"
#include "foreign/convert.h"
#include "text/text.h"
#include "threads/primitives.h"
#include "threads/transition.h"
#include "threads/world.h"
#include "unwind.h"

struct call {
    union stc_slot *slots;
    stc_oop (*entry)(stc_oop slots);
};

static void run(void *argument) {
    const struct call *call = argument;
    call->entry((stc_oop)call->slots);
}

void stc_call_export(union stc_slot *slots, stc_oop (*entry)(stc_oop slots)) {
    if (!world_is_started() || !stc_enter_smalltalk(run, &(struct call){slots, entry})) {
        slots->bits = 0;
        stc_note_failed_call();
    } else if (stc_host_texts) {
        stc_forget_error();
    }
}

void stc_give_up(const char *message) {
    if (stc_thread.is_foreign && stc_thread.locks_held == 0) {
        stc_set_error((struct stc_error){strdup(message), NULL});
        while (stc_mutator.frames->subject != STC_BARRIER && stc_mutator.frames->subject != STC_BASE) {
            stc_mutator.frames = stc_mutator.frames->outer;
        }
        stc_abandon_call_from_c(STC_NIL);
    }
    stc_fatal(message);
}

static union stc_slot *slot_at(stc_oop slots, stc_oop index) {
    return (union stc_slot *)slots + stc_integer_value(index);
}

stc_oop stc_integer_argument(stc_oop slots, stc_oop index, stc_oop size, stc_oop is_signed) {
    return stc_integer_from_c(slot_at(slots, index)->bits, (size_t)stc_integer_value(size), is_signed == STC_TRUE);
}

stc_oop stc_float_argument(stc_oop slots, stc_oop index) { return stc_float(slot_at(slots, index)->single); }

stc_oop stc_text_argument(stc_oop slots, stc_oop index) {
    const char *text = slot_at(slots, index)->text;
    return text ? stc_string_from_c(text) : STC_NIL;
}

stc_oop stc_integer_result(stc_oop slots, stc_oop value, stc_oop is_signed) {
    union stc_slot *slot = (union stc_slot *)slots;
    if (!stc_integer_to_c(value, sizeof slot->bits, is_signed == STC_TRUE, &slot->bits)) {
        slot->bits = 0;
    }
    return STC_NIL;
}

stc_oop stc_float_result(stc_oop slots, stc_oop value) {
    union stc_slot *slot = (union stc_slot *)slots;
    double real = stc_class_number(value) == STC_CLASS_FLOAT ? stc_float_value(value) : 0;
    if (sizeof(void *) == sizeof(double)) {
        slot->single = (float)real;
    } else {
        slot->real = (float)real; /* cdecl returns floats and doubles alike */
    }
    return STC_NIL;
}
