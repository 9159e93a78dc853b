/* What the C function of an exported method does. The compiler writes that function, which puts each argument in a slot
 * of its own and calls stc_call_export; and the entry, which converts the slots and sends the message. */
#pragma once
#include "object.h"

/* A C value, in its own size from the start. An integer result is extended to a word at least. */
union stc_slot {
    uint64_t bits;
    double real;
    float single;
    const char *text;
};

/* The result comes back in the first slot, and is zero if the call fails. Slots are aligned to a word, so that their
 * address passes for a SmallInteger. */
void stc_call_export(union stc_slot *slots, stc_oop (*entry)(stc_oop slots));

/* For what entries do not convert themselves. `size` is the C type's, and a value has already been checked to fit it.
 */
stc_oop stc_integer_argument(stc_oop slots, stc_oop index, stc_oop size, stc_oop is_signed);
stc_oop stc_float_argument(stc_oop slots, stc_oop index);
stc_oop stc_text_argument(stc_oop slots, stc_oop index);
stc_oop stc_integer_result(stc_oop slots, stc_oop value, stc_oop is_signed);
stc_oop stc_float_result(stc_oop slots, stc_oop value);
