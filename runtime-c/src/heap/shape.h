/* An object as the collector sees it: its state bits, and where its values lie. */
#pragma once
#include "object.h"

/* The state bits that compiled code does not know. */
enum {
    STATE_ROOT = 4,   /* a static object that has been written, and so may refer to the heap */
    STATE_MOURNS = 8, /* an ephemeron that fires, and is not cleared, when its key is lost */
    STATE_FIRED = 16, /* it has done so, and is an ordinary object from now on */
};

/* The state has a byte of its own, so that writing it never disturbs the hash. */
static inline uint8_t *state_byte(stc_oop object) { return (uint8_t *)stc_object(object) + STC_STATE_OFFSET; }
static inline unsigned state_of(stc_oop object) { return __atomic_load_n(state_byte(object), __ATOMIC_RELAXED); }
static inline void set_state(stc_oop object, unsigned state) {
    __atomic_store_n(state_byte(object), (uint8_t)state, __ATOMIC_RELAXED);
}

static inline stc_oop load_slot(const stc_oop *slot) { return __atomic_load_n(slot, __ATOMIC_RELAXED); }

/* Every word that may hold a pointer. Lengths are among them, since they are SmallIntegers. */
struct slots {
    stc_oop *first, *end;
};

static inline const struct stc_class *class_of_object(stc_oop object) {
    return &stc_classes[stc_object(object)->class_number];
}

static inline struct slots slots_of(stc_oop object) {
    const struct stc_class *class = class_of_object(object);
    stc_oop *fields = stc_object(object)->fields;
    stc_oop *end = fields + class->field_count;
    if (holds_values(class->format)) {
        end += 1 + stc_integer_value(*end);
    } else if (class->format == STC_FORMAT_CLOSURE) {
        end = fields + 2 + (stc_integer_value(fields[1]) >> STC_CLOSURE_ARITY_BITS);
        fields += 2;
    }
    return (struct slots){fields + class->raw_count, end};
}

/* Guesses whether the object was made after what it refers to. If so, its last slot leads to its neighbour in memory,
 * and otherwise its first does; tracing that one next walks memory in order. */
static inline bool is_built_bottom_up(stc_oop object, struct slots slots) {
    return slots.end > slots.first && load_slot(slots.end - 1) < object;
}

static inline size_t allocation_size(size_t bytes) {
    return bytes < STC_MIN_OBJECT_SIZE ? STC_MIN_OBJECT_SIZE : (bytes + STC_GRANULE - 1) & -(size_t)STC_GRANULE;
}
