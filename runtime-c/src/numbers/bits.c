/* Bit operations on Integers, which behave as endless two's complement numbers. */
#include "numbers/integer.h"

static const stc_limb one = 1;

/* Converts between a magnitude and two's complement, a limb at a time from the bottom. */
struct negator {
    stc_limb mask, carry;
};

static struct negator negator_if(bool negative) { return (struct negator){-(stc_limb)negative, negative}; }

static stc_limb convert(struct negator *negator, stc_limb limb) {
    stc_limb result = (limb ^ negator->mask) + negator->carry;
    negator->carry = result < negator->carry;
    return result;
}

enum operation { AND, OR, XOR };

static inline stc_limb apply(enum operation operation, stc_limb a, stc_limb b) {
    return operation == AND ? a & b : operation == OR ? a | b : a ^ b;
}

/* Inlined, so that each primitive has a loop of its own. */
__attribute__((always_inline)) static inline stc_oop combine(stc_oop receiver, stc_oop argument,
                                                             enum operation operation) {
    struct stc_operand a, b;
    if (!stc_operand_of(receiver, &a) || !stc_operand_of(argument, &b)) {
        return STC_FAILED;
    }
    size_t size = (a.size > b.size ? a.size : b.size) + (a.negative || b.negative);
    if (operation == AND) { /* a mask bounds the result */
        size = a.negative || a.size > size ? size : a.size;
        size = b.negative || b.size > size ? size : b.size;
    }
    if (size <= 2 && !a.negative && !b.negative) {
        stc_limb high = apply(operation, stc_operand_limb(&a, 1), stc_operand_limb(&b, 1));
        stc_limb low = apply(operation, stc_operand_limb(&a, 0), stc_operand_limb(&b, 0));
        return stc_integer_from_wide(stc_wide_of(high, low), false);
    }
    bool negative = apply(operation, a.negative, b.negative) != 0;
    struct negator from_a = negator_if(a.negative), from_b = negator_if(b.negative), to_result = negator_if(negative);
    struct stc_room room;
    stc_limb *result = stc_reserve(&room, size);
    for (size_t i = 0; i < size; i++) {
        stc_limb x = convert(&from_a, stc_operand_limb(&a, i)), y = convert(&from_b, stc_operand_limb(&b, i));
        result[i] = convert(&to_result, apply(operation, x, y));
    }
    return stc_integer_from_room(&room, negative);
}

stc_oop stc_integer_and(stc_oop a, stc_oop b) { return combine(a, b, AND); }
stc_oop stc_integer_or(stc_oop a, stc_oop b) { return combine(a, b, OR); }
stc_oop stc_integer_xor(stc_oop a, stc_oop b) { return combine(a, b, XOR); }

static stc_oop shift_left(const struct stc_operand *a, size_t count) {
    size_t length = stc_operand_bit_length(a);
    if (length == 0) {
        return stc_integer(0);
    }
    if (count > STC_MAX_INTEGER_BITS || length + count > STC_MAX_INTEGER_BITS) {
        return STC_FAILED;
    }
    if (length + count <= 2 * (size_t)STC_LIMB_BITS) {
        return stc_integer_from_wide(stc_operand_wide(a) << count, a->negative);
    }
    size_t whole = count / STC_LIMB_BITS;
    struct stc_room room;
    stc_limb *result = stc_reserve(&room, whole + a->size + 1);
    memset(result, 0, whole * sizeof *result);
    result[whole + a->size] = stc_limbs_shift_left(result + whole, a->limbs, a->size, count % STC_LIMB_BITS);
    return stc_integer_from_room(&room, a->negative);
}

/* It rounds towards negative infinity, so a negative number that loses a set bit grows by one. */
static stc_oop shift_right(const struct stc_operand *a, size_t count) {
    size_t whole = count / STC_LIMB_BITS;
    if (whole >= a->size) {
        return stc_integer(a->negative ? -1 : 0);
    }
    bool grows = a->negative && stc_limbs_any_below(a->limbs, a->size, count);
    if (a->size <= 2) {
        return stc_integer_from_wide((stc_operand_wide(a) >> count) + grows, a->negative);
    }
    size_t size = a->size - whole;
    struct stc_room room;
    stc_limb *result = stc_reserve(&room, size + 1);
    stc_limbs_shift_right(result, a->limbs + whole, size, count % STC_LIMB_BITS);
    result[size] = grows ? stc_limbs_add(result, result, size, &one, 1) : 0;
    return stc_integer_from_room(&room, a->negative);
}

stc_oop stc_integer_shift(stc_oop receiver, stc_oop count) {
    struct stc_operand a, distance;
    if (!stc_operand_of(receiver, &a) || !stc_operand_of(count, &distance)) {
        return STC_FAILED;
    }
    size_t bits = distance.size > 1 ? SIZE_MAX : stc_operand_limb(&distance, 0);
    return distance.negative ? shift_right(&a, bits) : shift_left(&a, bits);
}

stc_oop stc_integer_high_bit(stc_oop receiver) {
    struct stc_operand a;
    return stc_integer(stc_operand_of(receiver, &a) ? (intptr_t)stc_operand_bit_length(&a) : 0);
}

stc_oop stc_integer_bit_count(stc_oop receiver) {
    struct stc_operand a;
    if (!stc_operand_of(receiver, &a) || a.negative) {
        return STC_FAILED;
    }
    intptr_t count = 0;
    for (size_t i = 0; i < a.size; i++) {
        count += __builtin_popcountl(a.limbs[i]);
    }
    return stc_integer(count);
}

stc_oop stc_integer_byte_at(stc_oop receiver, stc_oop index) {
    struct stc_operand a;
    if (!stc_operand_of(receiver, &a) || !stc_is_integer(index) || stc_integer_value(index) < 1) {
        return STC_FAILED;
    }
    size_t offset = (size_t)stc_integer_value(index) - 1;
    return stc_integer((uint8_t)(stc_operand_limb(&a, offset / sizeof(stc_limb)) >> offset % sizeof(stc_limb) * 8));
}
