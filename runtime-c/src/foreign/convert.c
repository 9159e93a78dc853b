#include "foreign/convert.h"
#include "numbers/integer.h"

static uint64_t extend(uint64_t bits, size_t size, bool is_signed) {
    size_t spare = 8 * (sizeof bits - size);
    return is_signed ? (uint64_t)((int64_t)(bits << spare) >> spare) : bits << spare >> spare;
}

bool stc_integer_to_c(stc_oop value, size_t size, bool is_signed, uint64_t *bits) {
    struct stc_operand integer;
    if (!stc_operand_of(value, &integer) || integer.size > sizeof *bits / sizeof(stc_limb)) {
        return false;
    }
    uint64_t magnitude = (uint64_t)stc_operand_wide(&integer);
    *bits = integer.negative ? -magnitude : magnitude;
    return extend(*bits, size, is_signed) == *bits && integer.negative == (is_signed && (int64_t)*bits < 0);
}

stc_oop stc_integer_from_c(uint64_t bits, size_t size, bool is_signed) {
    bits = extend(bits, size, is_signed);
    if (bits <= STC_INTEGER_MAX) {
        return stc_integer((intptr_t)bits);
    }
    return is_signed ? stc_integer_from_int64((int64_t)bits) : stc_integer_from_uint64(bits, false);
}
