/* Integer arithmetic. Each primitive fails if an operand is not an Integer, the divisor is zero, or the result is too
 * long. Operands of a limb or two, which overflowing SmallIntegers produce all the time, take a short cut. */
#include "numbers/integer.h"

static const stc_limb one = 1;

static stc_oop add(stc_oop receiver, stc_oop argument, bool subtracting) {
    struct stc_operand first, second;
    if (!stc_operand_of(receiver, &first) || !stc_operand_of(argument, &second)) {
        return STC_FAILED;
    }
    second.negative ^= subtracting;
    bool swapped = stc_limbs_compare(first.limbs, first.size, second.limbs, second.size) < 0;
    const struct stc_operand *a = swapped ? &second : &first, *b = swapped ? &first : &second;
    bool same_sign = a->negative == b->negative;
    if (a->size <= 2) {
        stc_wide x = stc_operand_wide(a), y = stc_operand_wide(b);
        if (!same_sign || x + y >= x) {
            return stc_integer_from_wide(same_sign ? x + y : x - y, a->negative);
        }
    }
    struct stc_room room;
    stc_limb *result = stc_reserve(&room, a->size + 1);
    result[a->size] = (same_sign ? stc_limbs_add : stc_limbs_subtract)(result, a->limbs, a->size, b->limbs, b->size);
    return stc_integer_from_room(&room, a->negative);
}

stc_oop stc_integer_add(stc_oop a, stc_oop b) { return add(a, b, false); }
stc_oop stc_integer_subtract(stc_oop a, stc_oop b) { return add(a, b, true); }

stc_oop stc_integer_multiply(stc_oop receiver, stc_oop argument) {
    struct stc_operand a, b;
    if (!stc_operand_of(receiver, &a) || !stc_operand_of(argument, &b)) {
        return STC_FAILED;
    }
    if (a.size == 0 || b.size == 0) {
        return stc_integer(0);
    }
    if (a.size + b.size == 2) {
        return stc_integer_from_wide((stc_wide)a.limbs[0] * b.limbs[0], a.negative != b.negative);
    }
    if (stc_operand_bit_length(&a) + stc_operand_bit_length(&b) - 1 > STC_MAX_INTEGER_BITS) {
        return STC_FAILED;
    }
    struct stc_room product, scratch;
    stc_reserve(&product, a.size + b.size);
    stc_reserve(&scratch, stc_limbs_multiply_scratch(a.size, b.size));
    stc_limbs_multiply(product.limbs, a.limbs, a.size, b.limbs, b.size, scratch.limbs);
    return stc_integer_from_room(&product, a.negative != b.negative);
}

/* A division truncates. If it is to go towards negative infinity and something remains of a negative quotient, then the
 * quotient's magnitude is one more, and the remainder is what the dividend lacks of that multiple. */
enum rounding { TRUNCATE, FLOOR };
enum part { QUOTIENT, REMAINDER };

static stc_oop divide_wide(const struct stc_operand *a, const struct stc_operand *b, bool adjusts, enum part part) {
    stc_wide dividend = stc_operand_wide(a), divisor = stc_operand_wide(b);
    if (divisor == 0) {
        return STC_FAILED;
    }
    stc_wide quotient = dividend / divisor, remainder = dividend - quotient * divisor;
    adjusts = adjusts && remainder != 0;
    if (part == QUOTIENT) {
        return stc_integer_from_wide(quotient + adjusts, a->negative != b->negative);
    }
    return stc_integer_from_wide(adjusts ? divisor - remainder : remainder, a->negative != adjusts);
}

static stc_oop divide_long(const struct stc_operand *a, const struct stc_operand *b, bool adjusts, enum part part) {
    struct stc_room quotient, remainder, scratch;
    size_t count = a->size < b->size ? 0 : a->size - b->size + 1;
    stc_reserve(&quotient, count + 1)[count] = 0;
    stc_reserve(&remainder, b->size);
    if (count == 0) {
        memcpy(remainder.limbs, a->limbs, a->size * sizeof(stc_limb));
        memset(remainder.limbs + a->size, 0, (b->size - a->size) * sizeof(stc_limb));
    } else {
        stc_reserve(&scratch, stc_limbs_divide_scratch(a->size, b->size));
        stc_limbs_divide(quotient.limbs, remainder.limbs, a->limbs, a->size, b->limbs, b->size, scratch.limbs);
    }
    adjusts = adjusts && stc_limbs_trim(remainder.limbs, b->size) > 0;
    if (adjusts) {
        stc_limbs_add(quotient.limbs, quotient.limbs, count + 1, &one, 1);
        stc_limbs_subtract(remainder.limbs, b->limbs, b->size, remainder.limbs, b->size);
    }
    return part == QUOTIENT ? stc_integer_from_room(&quotient, a->negative != b->negative)
                            : stc_integer_from_room(&remainder, a->negative != adjusts);
}

static stc_oop divide(stc_oop receiver, stc_oop argument, enum rounding rounding, enum part part) {
    struct stc_operand a, b;
    if (!stc_operand_of(receiver, &a) || !stc_operand_of(argument, &b) || b.size == 0) {
        return STC_FAILED;
    }
    bool adjusts = rounding == FLOOR && a.negative != b.negative;
    return a.size <= 2 && b.size <= 2 ? divide_wide(&a, &b, adjusts, part) : divide_long(&a, &b, adjusts, part);
}

stc_oop stc_integer_quotient(stc_oop a, stc_oop b) { return divide(a, b, TRUNCATE, QUOTIENT); }
stc_oop stc_integer_remainder(stc_oop a, stc_oop b) { return divide(a, b, TRUNCATE, REMAINDER); }
stc_oop stc_integer_floor_divide(stc_oop a, stc_oop b) { return divide(a, b, FLOOR, QUOTIENT); }
stc_oop stc_integer_floor_modulo(stc_oop a, stc_oop b) { return divide(a, b, FLOOR, REMAINDER); }
