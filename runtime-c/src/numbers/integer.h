/* Integers of either size as C sees them: a sign and a magnitude in limbs.
 *
 * An Integer that fits a SmallInteger is one, and a large one has no leading zero limb. Results always keep to that;
 * operands need not, since a program can make a LargeInteger by hand. */
#pragma once
#include "heap.h"
#include "numbers/limbs.h"

/* An operation whose result would be longer fails, so that a count of bits is a SmallInteger on every target. */
enum { STC_MAX_INTEGER_BITS = (1 << 30) - 1 };

/* It may point into itself, so it is never copied. */
struct stc_operand {
    const stc_limb *limbs;
    size_t size;
    bool negative;
    stc_limb small;
};

/* Fills `operand` and answers true if `value`, which may be anything, is an Integer. */
static inline bool stc_operand_of(stc_oop value, struct stc_operand *operand) {
    if (stc_is_integer(value)) {
        intptr_t small = stc_integer_value(value);
        operand->small = (stc_limb)(small < 0 ? -small : small);
        operand->limbs = &operand->small;
        operand->size = small != 0;
        operand->negative = small < 0;
        return true;
    }
    if (!stc_is_pointer(value)) {
        return false;
    }
    const struct stc_object *object = stc_object(value);
    bool negative = object->class_number == STC_CLASS_LARGE_NEGATIVE_INTEGER;
    if (!negative && object->class_number != STC_CLASS_LARGE_POSITIVE_INTEGER) {
        return false;
    }
    operand->limbs = &object->fields[1];
    operand->size = stc_limbs_trim(operand->limbs, (size_t)stc_integer_value(object->fields[0]) / sizeof(stc_limb));
    operand->negative = negative && operand->size > 0;
    return true;
}

static inline stc_limb stc_operand_limb(const struct stc_operand *operand, size_t index) {
    return index < operand->size ? operand->limbs[index] : 0;
}

/* Only for an operand of at most two limbs. */
static inline stc_wide stc_operand_wide(const struct stc_operand *operand) {
    return stc_wide_of(stc_operand_limb(operand, 1), stc_operand_limb(operand, 0));
}

static inline size_t stc_operand_bit_length(const struct stc_operand *operand) {
    return stc_limbs_bit_length(operand->limbs, operand->size);
}

/* Room for limbs: on the stack if they are few, so that a short result is allocated only once its size is known, and
 * otherwise in a LargeInteger that the pointer to them keeps alive. */
struct stc_room {
    stc_limb *limbs;
    size_t capacity;
    stc_limb local[24];
};

/* The limbs of a new LargePositiveInteger, not yet set. */
stc_limb *stc_allocate_limbs(size_t count);

static inline stc_limb *stc_reserve(struct stc_room *room, size_t capacity) {
    room->capacity = capacity;
    room->limbs = capacity <= sizeof room->local / sizeof(stc_limb) ? room->local : stc_allocate_limbs(capacity);
    return room->limbs;
}

/* The Integer whose magnitude fills the room, or STC_FAILED if it is too long. The room is used up. */
stc_oop stc_integer_from_room(struct stc_room *room, bool negative);

stc_oop stc_integer_from_wide(stc_wide magnitude, bool negative);
stc_oop stc_integer_from_uint64(uint64_t magnitude, bool negative);
stc_oop stc_integer_from_int64(int64_t value);

/* Primitives that the rest of the runtime uses too. */
stc_oop stc_integer_shift(stc_oop receiver, stc_oop count);
stc_oop stc_integer_hash(stc_oop receiver);
