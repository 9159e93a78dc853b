/* Making, comparing and hashing Integers. */
#include "numbers/integer.h"
#include <stdatomic.h>

static struct stc_object *object_around(stc_limb *limbs) {
    return (struct stc_object *)((char *)(limbs - 1) - STC_HEADER_SIZE);
}

stc_limb *stc_allocate_limbs(size_t count) {
    size_t size = STC_HEADER_SIZE + (1 + count) * sizeof(stc_limb);
    struct stc_object *object = stc_allocate((size + STC_GRANULE - 1) / STC_GRANULE * STC_GRANULE);
    object->class_number = STC_CLASS_LARGE_POSITIVE_INTEGER;
    atomic_init(&object->state_and_hash, 0);
    object->fields[0] = stc_integer((intptr_t)(count * sizeof(stc_limb)));
    return &object->fields[1];
}

/* No other process has seen the object yet, so its class and length may still change. */
static stc_oop publish(stc_limb *limbs, size_t size, bool negative) {
    struct stc_object *object = object_around(limbs);
    object->class_number = negative ? STC_CLASS_LARGE_NEGATIVE_INTEGER : STC_CLASS_LARGE_POSITIVE_INTEGER;
    object->fields[0] = stc_integer((intptr_t)(size * sizeof(stc_limb)));
    return stc_pointer(object);
}

stc_oop stc_integer_from_wide(stc_wide magnitude, bool negative) {
    if (magnitude <= (stc_wide)STC_INTEGER_MAX + negative) {
        return stc_integer(negative ? -(intptr_t)magnitude : (intptr_t)magnitude);
    }
    size_t size = stc_high_limb(magnitude) == 0 ? 1 : 2;
    stc_limb *limbs = stc_allocate_limbs(size);
    limbs[size - 1] = stc_high_limb(magnitude);
    limbs[0] = (stc_limb)magnitude;
    return publish(limbs, size, negative);
}

stc_oop stc_integer_from_uint64(uint64_t magnitude, bool negative) {
    return stc_integer_from_wide(magnitude, negative);
}

stc_oop stc_integer_from_int64(int64_t value) {
    return stc_integer_from_wide(value < 0 ? -(uint64_t)value : (uint64_t)value, value < 0);
}

stc_oop stc_integer_from_room(struct stc_room *room, bool negative) {
    stc_limb *limbs = room->limbs;
    size_t size = stc_limbs_trim(limbs, room->capacity);
    if (size <= 2) {
        return stc_integer_from_wide(stc_wide_of(size > 1 ? limbs[1] : 0, size > 0 ? limbs[0] : 0), negative);
    }
    if (stc_limbs_bit_length(limbs, size) > STC_MAX_INTEGER_BITS) {
        return STC_FAILED;
    }
    if (limbs == room->local || size < room->capacity / 2) {
        limbs = memcpy(stc_allocate_limbs(size), limbs, size * sizeof *limbs);
    }
    return publish(limbs, size, negative);
}

enum order { BELOW = 1, SAME = 2, ABOVE = 4 };

static stc_oop is_in_order(stc_oop receiver, stc_oop argument, unsigned accepted) {
    struct stc_operand a, b;
    if (!stc_operand_of(receiver, &a) || !stc_operand_of(argument, &b)) {
        return STC_FAILED;
    }
    int magnitudes = a.negative != b.negative ? 1 : stc_limbs_compare(a.limbs, a.size, b.limbs, b.size);
    enum order order = magnitudes == 0 ? SAME : (magnitudes < 0) != a.negative ? BELOW : ABOVE;
    return stc_boolean((order & accepted) != 0);
}

stc_oop stc_integer_equal(stc_oop a, stc_oop b) { return is_in_order(a, b, SAME); }
stc_oop stc_integer_less(stc_oop a, stc_oop b) { return is_in_order(a, b, BELOW); }
stc_oop stc_integer_less_or_equal(stc_oop a, stc_oop b) { return is_in_order(a, b, BELOW | SAME); }
stc_oop stc_integer_greater(stc_oop a, stc_oop b) { return is_in_order(a, b, ABOVE); }
stc_oop stc_integer_greater_or_equal(stc_oop a, stc_oop b) { return is_in_order(a, b, ABOVE | SAME); }

/* 30 bits, from the magnitude 64 bits at a time, so that the size of a limb makes no difference. */
stc_oop stc_integer_hash(stc_oop receiver) {
    const intptr_t limit = 1 << 30;
    struct stc_operand a;
    if (stc_is_integer(receiver) && stc_integer_value(receiver) >= -limit && stc_integer_value(receiver) < limit) {
        return stc_integer(stc_integer_value(receiver) & (limit - 1));
    }
    if (!stc_operand_of(receiver, &a)) {
        return stc_integer(0);
    }
    uint64_t hash = a.negative ? UINT64_MAX : 0;
    for (size_t i = 0; i < a.size; i += STC_LIMBS_IN_64_BITS) {
        hash = (hash ^ stc_limbs_bits_at(a.limbs, a.size, i * STC_LIMB_BITS)) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return stc_integer((intptr_t)(hash * UINT64_C(0x9E3779B97F4A7C15) >> 34));
}
