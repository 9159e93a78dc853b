/* Multiplication of limbs: row by row, and by Karatsuba's method when both operands are long. */
#include "numbers/limbs.h"
#include <string.h>

enum { KARATSUBA_THRESHOLD = 24 };

stc_limb stc_limbs_multiply_by_limb(stc_limb *product, const stc_limb *a, size_t size, stc_limb factor) {
    stc_limb carry = 0;
    for (size_t i = 0; i < size; i++) {
        stc_wide term = (stc_wide)a[i] * factor;
        stc_limb low = (stc_limb)term + carry;
        carry = stc_high_limb(term) + (low < carry);
        product[i] = low;
    }
    return carry;
}

static stc_limb add_row(stc_limb *product, const stc_limb *a, size_t size, stc_limb factor) {
    stc_limb carry = 0;
    for (size_t i = 0; i < size; i++) {
        stc_wide term = (stc_wide)a[i] * factor;
        stc_limb old = product[i], low = (stc_limb)term + old, high = stc_high_limb(term) + (low < old);
        low += carry;
        carry = high + (low < carry);
        product[i] = low;
    }
    return carry;
}

static void multiply_by_rows(stc_limb *product, const stc_limb *a, size_t a_size, const stc_limb *b, size_t b_size) {
    product[a_size] = stc_limbs_multiply_by_limb(product, a, a_size, b[0]);
    for (size_t i = 1; i < b_size; i++) {
        product[a_size + i] = add_row(product + i, a, a_size, b[i]);
    }
}

/* Writes the distance between the low `half` limbs of `a` and the rest, and answers whether the rest is greater. */
static bool distance_between_halves(stc_limb *distance, const stc_limb *a, size_t size, size_t half) {
    if (stc_limbs_subtract(distance, a, half, a + half, size - half) == 0) {
        return false;
    }
    stc_limbs_subtract(distance, a + half, size - half, a, size - half);
    memset(distance + size - half, 0, (2 * half - size) * sizeof *distance);
    return true;
}

/* With both split at `half`, the middle term a0 b1 + a1 b0 is a0 b0 + a1 b1 - (a0 - a1) (b0 - b1). */
static void karatsuba(stc_limb *product, const stc_limb *a, size_t a_size, const stc_limb *b, size_t b_size,
                      size_t half, stc_limb *scratch) {
    size_t size = a_size + b_size, whole = 2 * half;
    stc_limb *cross = scratch, *middle = cross + whole, *rest = middle + whole + 1;
    bool cross_is_negative =
        distance_between_halves(middle, a, a_size, half) != distance_between_halves(middle + half, b, b_size, half);
    stc_limbs_multiply(cross, middle, half, middle + half, half, rest);
    stc_limbs_multiply(product, a, half, b, half, rest);
    stc_limbs_multiply(product + whole, a + half, a_size - half, b + half, b_size - half, rest);

    middle[whole] = stc_limbs_add(middle, product, whole, product + whole, size - whole);
    (cross_is_negative ? stc_limbs_add : stc_limbs_subtract)(middle, middle, whole + 1, cross, whole);
    stc_limbs_add(product + half, product + half, size - half, middle, size - half > whole ? whole + 1 : whole);
}

void stc_limbs_multiply(stc_limb *product, const stc_limb *a, size_t a_size, const stc_limb *b, size_t b_size,
                        stc_limb *scratch) {
    size_t half = (a_size + 1) / 2;
    if (a_size < b_size) {
        stc_limbs_multiply(product, b, b_size, a, a_size, scratch); // NOLINT(readability-suspicious-call-argument)
    } else if (b_size < KARATSUBA_THRESHOLD) {
        multiply_by_rows(product, a, a_size, b, b_size);
    } else if (b_size > half) {
        karatsuba(product, a, a_size, b, b_size, half, scratch);
    } else {
        size_t high_size = a_size - half + b_size;
        stc_limbs_multiply(product, a, half, b, b_size, scratch);
        stc_limbs_multiply(scratch, a + half, a_size - half, b, b_size, scratch + high_size);
        stc_limbs_add(product + half, scratch, high_size, product + half, b_size);
    }
}

/* Each level takes at most twice the longer size and a few limbs, and passes on half of that size. */
size_t stc_limbs_multiply_scratch(size_t a_size, size_t b_size) {
    if (a_size < KARATSUBA_THRESHOLD || b_size < KARATSUBA_THRESHOLD) {
        return 0;
    }
    return 4 * (a_size > b_size ? a_size : b_size) + 8 * (size_t)STC_LIMB_BITS;
}
