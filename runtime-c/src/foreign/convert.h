/* Numbers between Smalltalk and C. A `size` is 1, 2, 4 or 8 bytes. Strings are converted in text/text.h. */
#pragma once
#include "numbers/integer.h"

/* A number in memory, which need not be aligned. */
union stc_number {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
    float f32;
    double f64;
} __attribute__((packed));

static inline uint64_t stc_extend(uint64_t bits, size_t size, bool is_signed) {
    size_t spare = 8 * (sizeof bits - size);
    return is_signed ? (uint64_t)((int64_t)(bits << spare) >> spare) : bits << spare >> spare;
}

/* Answers whether `value`, which may be anything, is an Integer that the C type holds; if so, sets `bits` to it. */
bool stc_integer_to_c(stc_oop value, size_t size, bool is_signed, uint64_t *bits);

/* The Integer that the low `size` bytes stand for. */
static inline stc_oop stc_integer_from_c(uint64_t bits, size_t size, bool is_signed) {
    bits = stc_extend(bits, size, is_signed);
    if (bits <= STC_INTEGER_MAX || (is_signed && bits >= (uint64_t)(int64_t)STC_INTEGER_MIN)) {
        return stc_integer((intptr_t)bits);
    }
    return is_signed ? stc_integer_from_int64((int64_t)bits) : stc_integer_from_uint64(bits, false);
}

static inline stc_oop stc_integer_from_pointer(const void *pointer) {
    return stc_integer_from_c((uintptr_t)pointer, sizeof pointer, false);
}

uint64_t stc_bits_of_large_integer(stc_oop value);

/* The low bits of an Integer in two's complement, and zero for anything else. */
static inline uint64_t stc_bits_of_integer(stc_oop value) {
    return stc_is_integer(value) ? (uint64_t)(int64_t)stc_integer_value(value) : stc_bits_of_large_integer(value);
}

static inline stc_oop stc_load_integer(const void *place, size_t size, bool is_signed) {
    const union stc_number *number = place;
    if (size == sizeof number->u32) {
        return stc_integer_from_c(number->u32, size, is_signed);
    }
    if (size == sizeof number->u64) {
        return stc_integer_from_c(number->u64, size, is_signed);
    }
    return stc_integer_from_c(size == sizeof number->u8 ? number->u8 : number->u16, size, is_signed);
}

void stc_store_integer(void *place, size_t size, stc_oop value);

/* A float or a double. Anything but a Float is stored as zero. */
stc_oop stc_load_floating(const void *place, size_t size);
void stc_store_floating(void *place, size_t size, stc_oop value);
