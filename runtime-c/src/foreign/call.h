/* What compiled code needs around a call to C, beyond threads/transition.h. */
#pragma once
#include "object.h"

/* The runtime's own calls may change errno at any time, so Smalltalk has a copy. Compiled code refreshes it after each
 * call to C. */
struct stc_errno {
    int *location;
    int value;
};

/* Writes what Smalltalk has printed, so that it comes before what C may print, and sets errno from the copy. */
struct stc_errno *stc_prepare_for_c(void);

stc_oop stc_c_errno(stc_oop receiver);
stc_oop stc_set_c_errno(stc_oop receiver, stc_oop value);

/* The low bits of an Integer, and zero for anything else. */
uintptr_t stc_word_of_integer(stc_oop value);
void stc_store_wide_integer(uint64_t *place, stc_oop value);

stc_oop stc_integer_of_word(uintptr_t word, bool is_signed);
stc_oop stc_load_wide_integer(const uint64_t *place, bool is_signed);

void stc_store_float(float *place, double value);
double stc_load_float(const float *place);

/* Does nothing, but the caller has to hold on to the receiver until now. */
stc_oop stc_keep_alive(stc_oop receiver);
