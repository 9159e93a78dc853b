/* Access to a 32-bit element as two 16-bit halves, for targets where it need not fit a SmallInteger. Each function
 * answers STC_FAILED, having done nothing, if an argument is of the wrong class or out of range. */
#pragma once
#include "object.h"

stc_oop stc_word_half_at(stc_oop words, stc_oop index, stc_oop is_high);

/* Answers `words`. */
stc_oop stc_word_halves_put(stc_oop words, stc_oop index, stc_oop high, stc_oop low);
