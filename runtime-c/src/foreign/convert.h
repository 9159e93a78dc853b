/* Numbers between Smalltalk and C. A `size` is 1, 2, 4 or 8 bytes. Strings are converted in text/text.h. */
#pragma once
#include "../object.h"

/* Answers whether `value`, which may be anything, is an Integer that the C type holds; if so, sets `bits` to it. */
bool stc_integer_to_c(stc_oop value, size_t size, bool is_signed, uint64_t *bits);

/* The Integer that the low `size` bytes stand for. */
stc_oop stc_integer_from_c(uint64_t bits, size_t size, bool is_signed);

/* The low bits of an Integer in two's complement, and zero for anything else. */
uint64_t stc_bits_of_integer(stc_oop value);

/* The same for numbers in memory, which need not be aligned. */
stc_oop stc_load_integer(const void *place, size_t size, bool is_signed);
void stc_store_integer(void *place, size_t size, stc_oop value);

/* A float or a double. Anything but a Float is stored as zero. */
stc_oop stc_load_floating(const void *place, size_t size);
void stc_store_floating(void *place, size_t size, stc_oop value);
