/* Natural numbers as arrays of machine words, least significant first. Nothing here allocates: callers supply the room
 * for results and for scratch work. A result may be one of the operands unless a comment says otherwise. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uintptr_t stc_limb;
#if __SIZEOF_POINTER__ == 8
__extension__ typedef unsigned __int128 stc_wide;
__extension__ typedef __int128 stc_signed_wide;
#else
typedef uint64_t stc_wide;
typedef int64_t stc_signed_wide;
#endif

enum { STC_LIMB_BITS = 8 * sizeof(stc_limb), STC_LIMBS_IN_64_BITS = 64 / STC_LIMB_BITS };

static inline stc_wide stc_wide_of(stc_limb high, stc_limb low) { return (stc_wide)high << STC_LIMB_BITS | low; }
// NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it overlooks the widening of a 64-bit argument
static inline stc_limb stc_high_limb(stc_wide value) { return (stc_limb)(value >> STC_LIMB_BITS); }

/* `limb` is not zero. */
static inline unsigned stc_leading_zeros(stc_limb limb) { return (unsigned)__builtin_clzl(limb); }

/* The size without leading zeros. */
static inline size_t stc_limbs_trim(const stc_limb *a, size_t size) {
    while (size > 0 && a[size - 1] == 0) {
        size--;
    }
    return size;
}

/* `a` is trimmed. */
static inline size_t stc_limbs_bit_length(const stc_limb *a, size_t size) {
    return size == 0 ? 0 : size * STC_LIMB_BITS - stc_leading_zeros(a[size - 1] | 1);
}

/* Negative, zero or positive. Operands of different sizes are trimmed. */
static inline int stc_limbs_compare(const stc_limb *a, size_t a_size, const stc_limb *b, size_t b_size) {
    if (a_size != b_size) {
        return a_size < b_size ? -1 : 1;
    }
    for (size_t i = a_size; i-- > 0;) {
        if (a[i] != b[i]) {
            return a[i] < b[i] ? -1 : 1;
        }
    }
    return 0;
}

/* The 64 bits that start at bit `position`, counted from zero. */
uint64_t stc_limbs_bits_at(const stc_limb *a, size_t size, size_t position);

/* Whether any bit below `position` is set. */
bool stc_limbs_any_below(const stc_limb *a, size_t size, size_t position);

/* These write a_size limbs, which is at least b_size, and answer the carry or borrow. */
stc_limb stc_limbs_add(stc_limb *sum, const stc_limb *a, size_t a_size, const stc_limb *b, size_t b_size);
stc_limb stc_limbs_subtract(stc_limb *difference, const stc_limb *a, size_t a_size, const stc_limb *b, size_t b_size);

/* `count` is below STC_LIMB_BITS. The left shift answers the bits that leave the top. */
stc_limb stc_limbs_shift_left(stc_limb *result, const stc_limb *a, size_t size, unsigned count);
void stc_limbs_shift_right(stc_limb *result, const stc_limb *a, size_t size, unsigned count);

/* Writes `size` limbs and answers the next. */
stc_limb stc_limbs_multiply_by_limb(stc_limb *product, const stc_limb *a, size_t size, stc_limb factor);

/* Writes a_size + b_size limbs, apart from the operands, neither of which is empty. */
void stc_limbs_multiply(stc_limb *product, const stc_limb *a, size_t a_size, const stc_limb *b, size_t b_size,
                        stc_limb *scratch);
size_t stc_limbs_multiply_scratch(size_t a_size, size_t b_size);

/* Writes `size` limbs, at least one, and answers the remainder. */
stc_limb stc_limbs_divide_by_limb(stc_limb *quotient, const stc_limb *a, size_t size, stc_limb divisor);

/* `b` is trimmed, not empty and no longer than `a`. Writes a_size - b_size + 1 limbs of quotient and b_size limbs of
 * remainder. */
void stc_limbs_divide(stc_limb *quotient, stc_limb *remainder, const stc_limb *a, size_t a_size, const stc_limb *b,
                      size_t b_size, stc_limb *scratch);
size_t stc_limbs_divide_scratch(size_t a_size, size_t b_size);
