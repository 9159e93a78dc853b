/* Numbers between Smalltalk and C. A `size` is 1, 2, 4 or 8 bytes. Strings are converted in text/text.h. */
#pragma once
#include "../object.h"

/* Answers whether `value`, which may be anything, is an Integer that the C type holds; if so, sets `bits` to it. */
bool stc_integer_to_c(stc_oop value, size_t size, bool is_signed, uint64_t *bits);

/* The Integer that the low `size` bytes stand for. */
stc_oop stc_integer_from_c(uint64_t bits, size_t size, bool is_signed);
