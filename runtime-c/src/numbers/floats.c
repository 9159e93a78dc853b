/* Conversions between Floats, Integers and bits. Receivers are of the class that the name says. */
#include "numbers/integer.h"
#include <float.h>
#include <math.h>

stc_oop stc_integer_as_float(stc_oop receiver) {
    struct stc_operand a;
    if (!stc_operand_of(receiver, &a)) {
        return stc_float(NAN);
    }
    /* A set lowest bit stands for all that are dropped, so that the conversion rounds once and correctly. */
    size_t length = stc_operand_bit_length(&a), dropped = length > 63 ? length - 63 : 0;
    uint64_t leading = stc_limbs_bits_at(a.limbs, a.size, dropped) | stc_limbs_any_below(a.limbs, a.size, dropped);
    double magnitude = dropped == 0 ? (double)(int64_t)leading : ldexp((double)(int64_t)leading, (int)dropped);
    return stc_float(a.negative ? -magnitude : magnitude);
}

stc_oop stc_float_truncated(stc_oop receiver) {
    double value = stc_float_value(receiver);
    if (fabs(value) < 0x1p63) {
        return stc_integer_from_int64((int64_t)value);
    }
    if (!isfinite(value)) {
        return STC_FAILED;
    }
    int exponent;
    int64_t significand = (int64_t)ldexp(frexp(value, &exponent), DBL_MANT_DIG);
    return stc_integer_shift(stc_integer_from_int64(significand), stc_integer(exponent - DBL_MANT_DIG));
}

static uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

stc_oop stc_float_hash(stc_oop receiver) {
    double value = stc_float_value(receiver);
    if (isnan(value)) {
        return stc_integer(0);
    }
    if (fabs(value) < 0x1p53 ? (double)(int64_t)value == value : isfinite(value)) {
        return stc_integer_hash(stc_float_truncated(receiver));
    }
    uint64_t bits = bits_of(value);
    return stc_integer((intptr_t)((bits ^ bits >> 32) * UINT64_C(0x9E3779B97F4A7C15) >> 34));
}

stc_oop stc_float_times_two_power(stc_oop receiver, stc_oop power) {
    const stc_limb ample = 4 * (stc_limb)DBL_MAX_EXP;
    struct stc_operand count;
    if (!stc_operand_of(power, &count)) {
        return STC_FAILED;
    }
    stc_limb low = stc_operand_limb(&count, 0);
    int distance = (int)(count.size > 1 || low > ample ? ample : low);
    return stc_float(ldexp(stc_float_value(receiver), count.negative ? -distance : distance));
}

stc_oop stc_float_bits(stc_oop receiver) { return stc_integer_from_uint64(bits_of(stc_float_value(receiver)), false); }

stc_oop stc_float_single_bits(stc_oop receiver) {
    float single = (float)stc_float_value(receiver);
    uint32_t bits;
    memcpy(&bits, &single, sizeof bits);
    return stc_integer_from_uint64(bits, false);
}

static bool unsigned_value(stc_oop integer, size_t width, uint64_t *value) {
    struct stc_operand a;
    if (!stc_operand_of(integer, &a) || a.negative || stc_operand_bit_length(&a) > width) {
        return false;
    }
    *value = (uint64_t)stc_operand_wide(&a);
    return true;
}

stc_oop stc_float_from_bits(stc_oop float_class, stc_oop integer) {
    (void)float_class;
    uint64_t bits;
    if (!unsigned_value(integer, 64, &bits)) {
        return STC_FAILED;
    }
    return stc_float_of_bits(bits);
}

stc_oop stc_float_from_single_bits(stc_oop float_class, stc_oop integer) {
    (void)float_class;
    uint64_t bits;
    float value;
    if (!unsigned_value(integer, 32, &bits)) {
        return STC_FAILED;
    }
    memcpy(&value, &(uint32_t){(uint32_t)bits}, sizeof value);
    return stc_float(value);
}
