/* Values and objects as C sees them. The numbers come from the generated layout.h; docs/architecture.md draws them.
 *
 * Objects never move, and C frames are scanned conservatively, so C code may hold values and interior pointers
 * across an allocation. Another process may change an object's fields at any time, but never its class or length:
 * read a field once, then check and use that copy. */
#pragma once
#include "layout.h"
#include "program.h"
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

struct stc_object {
    uint32_t class_number;
    _Atomic uint32_t state_and_hash;
    stc_oop fields[];
};

extern const uint8_t stc_immediate_classes[STC_IMMEDIATE_CLASS_MASK + 1];

#define STC_INTEGER_MAX (INTPTR_MAX >> STC_INTEGER_SHIFT)
#define STC_INTEGER_MIN (-STC_INTEGER_MAX - 1)

static inline bool stc_is_integer(stc_oop value) { return (value & ((1 << STC_INTEGER_SHIFT) - 1)) == 0; }
static inline intptr_t stc_integer_value(stc_oop value) { return (intptr_t)value >> STC_INTEGER_SHIFT; }
static inline stc_oop stc_integer(intptr_t value) { return (stc_oop)value << STC_INTEGER_SHIFT; }

static inline bool stc_is_character(stc_oop value) { return (value & STC_TAG_MASK) == STC_CHARACTER_TAG; }
static inline uint32_t stc_code_point(stc_oop value) { return (uint32_t)(value >> STC_TAG_BITS); }
static inline stc_oop stc_character(uint32_t code) { return (stc_oop)code << STC_TAG_BITS | STC_CHARACTER_TAG; }

static inline stc_oop stc_boolean(bool value) { return value ? STC_TRUE : STC_FALSE; }

static inline bool stc_is_pointer(stc_oop value) { return (value & STC_POINTER_MASK) == STC_POINTER_TAG; }
static inline struct stc_object *stc_object(stc_oop value) { return (struct stc_object *)(value - STC_POINTER_TAG); }
static inline stc_oop stc_pointer(const void *object) { return (stc_oop)object + STC_POINTER_TAG; }

static inline uint32_t stc_class_number(stc_oop value) {
    return stc_is_pointer(value) ? stc_object(value)->class_number
                                 : stc_immediate_classes[value & STC_IMMEDIATE_CLASS_MASK];
}

static inline const struct stc_class *stc_class_of(stc_oop value) { return &stc_classes[stc_class_number(value)]; }
static inline enum stc_format stc_format_of(stc_oop value) { return (enum stc_format)stc_class_of(value)->format; }

/* In bytes, or zero if the format is not indexed. */
static inline size_t element_size(enum stc_format format) {
    switch (format) {
    case STC_FORMAT_POINTERS:
    case STC_FORMAT_WEAK:
        return sizeof(stc_oop);
    case STC_FORMAT_BYTES:
        return sizeof(uint8_t);
    case STC_FORMAT_WORDS:
        return sizeof(uint32_t);
    case STC_FORMAT_DOUBLES:
        return sizeof(double);
    default:
        return 0;
    }
}

static inline bool holds_values(enum stc_format format) {
    return format == STC_FORMAT_POINTERS || format == STC_FORMAT_WEAK;
}

/* Only for objects of an indexed format. */
static inline size_t stc_length(stc_oop indexed) {
    return (size_t)stc_integer_value(stc_object(indexed)->fields[stc_class_of(indexed)->field_count]);
}

static inline void *stc_elements(stc_oop indexed) {
    return &stc_object(indexed)->fields[stc_class_of(indexed)->field_count + 1];
}

/* The bytes from an object's header to the end of its contents, before any rounding. */
size_t stc_object_size(stc_oop object);

/* Only for a Float. */
static inline double stc_float_value(stc_oop value) {
    double result;
#if STC_HAS_IMMEDIATE_FLOATS
    if (!stc_is_pointer(value)) {
        uint64_t bits = (value >> STC_FLOAT_ROTATION | value << (64 - STC_FLOAT_ROTATION)) - STC_FLOAT_BIAS;
        memcpy(&result, &bits, sizeof result);
        return result;
    }
#endif
    memcpy(&result, stc_object(value)->fields, sizeof result);
    return result;
}
