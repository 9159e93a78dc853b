/* The operations on limbs that take one pass. */
#include "numbers/limbs.h"

uint64_t stc_limbs_bits_at(const stc_limb *a, size_t size, size_t position) {
    size_t index = position / STC_LIMB_BITS;
    unsigned skipped = position % STC_LIMB_BITS;
    uint64_t bits = index < size ? a[index] >> skipped : 0;
    for (unsigned filled = STC_LIMB_BITS - skipped; filled < 64 && ++index < size; filled += STC_LIMB_BITS) {
        bits |= (uint64_t)a[index] << filled;
    }
    return bits;
}

bool stc_limbs_any_below(const stc_limb *a, size_t size, size_t position) {
    size_t whole = position / STC_LIMB_BITS;
    if (whole >= size) {
        return stc_limbs_trim(a, size) > 0;
    }
    return (a[whole] & (((stc_limb)1 << position % STC_LIMB_BITS) - 1)) != 0 || stc_limbs_trim(a, whole) > 0;
}

stc_limb stc_limbs_add(stc_limb *sum, const stc_limb *a, size_t a_size, const stc_limb *b, size_t b_size) {
    stc_limb carry = 0;
    size_t i = 0;
    for (; i < b_size; i++) {
        stc_limb x = a[i], partial = x + b[i], total = partial + carry;
        carry = (stc_limb)(partial < x) + (total < partial);
        sum[i] = total;
    }
    for (; i < a_size; i++) {
        stc_limb total = a[i] + carry;
        carry = total < carry;
        sum[i] = total;
    }
    return carry;
}

stc_limb stc_limbs_subtract(stc_limb *difference, const stc_limb *a, size_t a_size, const stc_limb *b, size_t b_size) {
    stc_limb borrow = 0;
    size_t i = 0;
    for (; i < b_size; i++) {
        stc_limb x = a[i], y = b[i], partial = x - y;
        difference[i] = partial - borrow;
        borrow = (stc_limb)(x < y) + (partial < borrow);
    }
    for (; i < a_size; i++) {
        stc_limb x = a[i];
        difference[i] = x - borrow;
        borrow = x < borrow;
    }
    return borrow;
}

/* Both shifts move the neighbour's bits in two steps, since C does not define a shift by the whole width. */
stc_limb stc_limbs_shift_left(stc_limb *result, const stc_limb *a, size_t size, unsigned count) {
    stc_limb carried = 0;
    for (size_t i = 0; i < size; i++) {
        stc_limb x = a[i];
        result[i] = x << count | carried;
        carried = x >> 1 >> (STC_LIMB_BITS - 1 - count);
    }
    return carried;
}

void stc_limbs_shift_right(stc_limb *result, const stc_limb *a, size_t size, unsigned count) {
    stc_limb carried = 0;
    for (size_t i = size; i-- > 0;) {
        stc_limb x = a[i];
        result[i] = x >> count | carried;
        carried = x << 1 << (STC_LIMB_BITS - 1 - count);
    }
}
