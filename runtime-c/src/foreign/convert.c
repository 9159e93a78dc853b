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

uint64_t stc_bits_of_integer(stc_oop value) {
    struct stc_operand integer;
    if (stc_is_integer(value)) {
        return (uint64_t)(int64_t)stc_integer_value(value);
    }
    if (!stc_operand_of(value, &integer)) {
        return 0;
    }
    uint64_t magnitude = (uint64_t)stc_operand_wide(&integer);
    return integer.negative ? -magnitude : magnitude;
}

union number {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
    float f32;
    double f64;
} __attribute__((packed));

stc_oop stc_load_integer(const void *place, size_t size, bool is_signed) {
    const union number *number = place;
    switch (size) {
    case sizeof number->u8:
        return stc_integer_from_c(number->u8, size, is_signed);
    case sizeof number->u16:
        return stc_integer_from_c(number->u16, size, is_signed);
    case sizeof number->u32:
        return stc_integer_from_c(number->u32, size, is_signed);
    default:
        return stc_integer_from_c(number->u64, sizeof number->u64, is_signed);
    }
}

void stc_store_integer(void *place, size_t size, stc_oop value) {
    union number *number = place;
    uint64_t bits = stc_bits_of_integer(value);
    switch (size) {
    case sizeof number->u8:
        number->u8 = (uint8_t)bits;
        break;
    case sizeof number->u16:
        number->u16 = (uint16_t)bits;
        break;
    case sizeof number->u32:
        number->u32 = (uint32_t)bits;
        break;
    default:
        number->u64 = bits;
    }
}

stc_oop stc_load_floating(const void *place, size_t size) {
    const union number *number = place;
    return stc_float(size == sizeof number->f32 ? number->f32 : number->f64);
}

void stc_store_floating(void *place, size_t size, stc_oop value) {
    union number *number = place;
    double real = stc_class_number(value) == STC_CLASS_FLOAT ? stc_float_value(value) : 0;
    if (size == sizeof number->f32) {
        number->f32 = (float)real;
    } else {
        number->f64 = real;
    }
}
