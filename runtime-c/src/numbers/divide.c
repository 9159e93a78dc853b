/* Division of limbs: Knuth's algorithm D, and the recursive method of Burnikel and Ziegler when both divisor and
 * quotient are long. A divisor is "normal" when its top bit is set. */
#include "numbers/limbs.h"

enum { RECURSION_THRESHOLD = 48 };

static const stc_limb one = 1;

/* A normal limb with its reciprocal, so that dividing by it takes two multiplications (Möller and Granlund, 2011). */
struct divisor {
    stc_limb value, reciprocal;
};

static struct divisor divisor_of(stc_limb value) {
    value |= (stc_limb)1 << (STC_LIMB_BITS - 1); /* even if a racing process has changed the operand */
    return (struct divisor){value, (stc_limb)(stc_wide_of(~value, ~(stc_limb)0) / value)};
}

/* Divides two limbs, of which *high is below the divisor, and leaves the remainder in *high. */
static inline stc_limb divide_step(stc_limb *high, stc_limb low, struct divisor divisor) {
    stc_wide estimate = (stc_wide)*high * divisor.reciprocal;
    stc_limb fraction = (stc_limb)estimate + low;
    stc_limb quotient = stc_high_limb(estimate) + *high + (fraction < low) + 1;
    stc_limb remainder = low - quotient * divisor.value;
    stc_limb too_high = -(stc_limb)(remainder > fraction); /* a mask, since a branch would be unpredictable */
    quotient += too_high;
    remainder += too_high & divisor.value;
    if (__builtin_expect(remainder >= divisor.value, 0)) {
        quotient++;
        remainder -= divisor.value;
    }
    *high = remainder;
    return quotient;
}

stc_limb stc_limbs_divide_by_limb(stc_limb *quotient, const stc_limb *a, size_t size, stc_limb divisor) {
    unsigned shift = stc_leading_zeros(divisor | 1);
    struct divisor normal = divisor_of(divisor << shift);
    stc_limb remainder = stc_limbs_shift_left(quotient, a, size, shift);
    for (size_t i = size; i-- > 0;) {
        quotient[i] = divide_step(&remainder, quotient[i], normal);
    }
    return remainder >> shift;
}

static stc_limb subtract_row(stc_limb *a, const stc_limb *b, size_t size, stc_limb factor) {
    stc_limb borrow = 0;
    for (size_t i = 0; i < size; i++) {
        stc_wide term = (stc_wide)b[i] * factor;
        stc_limb old = a[i], partial = old - (stc_limb)term, high = stc_high_limb(term) + (partial > old);
        a[i] = partial - borrow;
        borrow = high + (partial < borrow);
    }
    return borrow;
}

/* The next limb of the quotient, or one more, from the top three limbs of `a` and the top two of the divisor. */
static stc_limb estimate_limb(const stc_limb *top, struct divisor first, stc_limb second) {
    stc_limb rest = top[0], estimate = ~(stc_limb)0;
    if (rest < first.value) {
        estimate = divide_step(&rest, top[-1], first);
    } else if (__builtin_add_overflow(top[-1], first.value, &rest)) {
        return estimate;
    }
    while ((stc_wide)estimate * second > stc_wide_of(rest, top[-2])) {
        estimate--;
        if (__builtin_add_overflow(rest, first.value, &rest)) {
            break;
        }
    }
    return estimate;
}

/* Both of these divide b_size + count limbs by a normal `b`. They write `count` limbs of quotient, answer the bit above
 * those, and leave the remainder at the bottom of `a`. */

static stc_limb divide_by_rows(stc_limb *quotient, size_t count, stc_limb *a, const stc_limb *b, size_t b_size) {
    struct divisor first = divisor_of(b[b_size - 1]);
    stc_limb top_bit = stc_limbs_compare(a + count, b_size, b, b_size) >= 0;
    if (top_bit) {
        stc_limbs_subtract(a + count, a + count, b_size, b, b_size);
    }
    for (size_t i = count; i-- > 0;) {
        stc_limb limb = estimate_limb(a + i + b_size, first, b[b_size - 2]);
        if (subtract_row(a + i, b, b_size, limb) > a[i + b_size]) {
            limb--;
            stc_limbs_add(a + i, a + i, b_size, b, b_size);
        }
        quotient[i] = limb;
    }
    return top_bit;
}

static stc_limb divide_recursively(stc_limb *quotient, size_t count, stc_limb *a, const stc_limb *b, size_t b_size,
                                   stc_limb *scratch) {
    if (count < RECURSION_THRESHOLD || b_size < RECURSION_THRESHOLD) {
        return divide_by_rows(quotient, count, a, b, b_size);
    }
    if (count >= b_size) {
        size_t low = count / 2;
        stc_limb top_bit = divide_recursively(quotient + low, count - low, a + low, b, b_size, scratch);
        divide_recursively(quotient, low, a, b, b_size, scratch);
        return top_bit;
    }
    /* Dividing by the top of `b` alone gives a quotient that is at most two too high. */
    size_t ignored = b_size - count;
    stc_limb top_bit = divide_recursively(quotient, count, a + ignored, b + ignored, count, scratch);
    stc_limbs_multiply(scratch, quotient, count, b, ignored, scratch + b_size);
    stc_limb debt = stc_limbs_subtract(a, a, b_size, scratch, b_size);
    if (top_bit) {
        debt += stc_limbs_subtract(a + count, a + count, ignored, b, ignored);
    }
    while (debt > 0) {
        top_bit -= stc_limbs_subtract(quotient, quotient, count, &one, 1);
        debt -= stc_limbs_add(a, a, b_size, b, b_size);
    }
    return top_bit;
}

void stc_limbs_divide(stc_limb *quotient, stc_limb *remainder, const stc_limb *a, size_t a_size, const stc_limb *b,
                      size_t b_size, stc_limb *scratch) {
    if (b_size == 1) {
        remainder[0] = stc_limbs_divide_by_limb(quotient, a, a_size, b[0]);
        return;
    }
    unsigned shift = stc_leading_zeros(b[b_size - 1] | 1);
    stc_limb *normal_a = scratch, *normal_b = normal_a + a_size + 1;
    normal_a[a_size] = stc_limbs_shift_left(normal_a, a, a_size, shift);
    stc_limbs_shift_left(normal_b, b, b_size, shift);
    divide_recursively(quotient, a_size - b_size + 1, normal_a, normal_b, b_size, normal_b + b_size);
    stc_limbs_shift_right(remainder, normal_a, b_size, shift);
}

size_t stc_limbs_divide_scratch(size_t a_size, size_t b_size) {
    if (b_size == 1) {
        return 0;
    }
    bool recursive = b_size >= RECURSION_THRESHOLD && a_size - b_size + 1 >= RECURSION_THRESHOLD;
    return a_size + 1 + b_size + (recursive ? b_size + stc_limbs_multiply_scratch(b_size, b_size) : 0);
}
