#include "foreign/convert.h"

bool stc_integer_to_c(stc_oop value, size_t size, bool is_signed, uint64_t *bits) {
    struct stc_operand integer;
    if (!stc_operand_of(value, &integer) || integer.size * sizeof(stc_limb) > sizeof(uint64_t)) {
        return false;
    }
    uint64_t magnitude = (uint64_t)stc_operand_wide(&integer);
    *bits = integer.negative ? -magnitude : magnitude;
    return stc_extend(*bits, size, is_signed) == *bits && integer.negative == (is_signed && (int64_t)*bits < 0);
}

uint64_t stc_bits_of_large_integer(stc_oop value) {
    struct stc_operand integer;
    if (!stc_operand_of(value, &integer)) {
        return 0;
    }
    uint64_t magnitude = (uint64_t)stc_operand_wide(&integer);
    return integer.negative ? -magnitude : magnitude;
}

void stc_store_integer(void *place, size_t size, stc_oop value) {
    union stc_number *number = place;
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
    const union stc_number *number = place;
    return size == sizeof number->f32 ? stc_float(number->f32) : stc_float_of_bits(number->u64);
}

void stc_store_floating(void *place, size_t size, stc_oop value) {
    union stc_number *number = place;
    double real = stc_class_number(value) == STC_CLASS_FLOAT ? stc_float_value(value) : 0;
    if (size == sizeof number->f32) {
        number->f32 = (float)real;
    } else {
        number->f64 = real;
    }
}
