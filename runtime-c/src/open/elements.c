/* basicSize, basicAt: and basicAt:put: for the classes that libraries add, whose shapes compiled code cannot know. */
#include "heap.h"
#include "heap/shape.h"

static size_t size_of(stc_oop value) { return element_size(stc_format_of(value)) ? stc_length(value) : 0; }

/* Null unless `index` is a SmallInteger in range. */
static void *element_at(stc_oop object, stc_oop index) {
    size_t offset = (size_t)stc_integer_value(index) - 1;
    return stc_is_integer(index) && offset < size_of(object)
               ? (char *)stc_elements(object) + offset * element_size(stc_format_of(object))
               : NULL;
}

stc_oop stc_basic_size(stc_oop value) { return stc_integer((intptr_t)size_of(value)); }

stc_oop stc_basic_at(stc_oop object, stc_oop index) {
    void *element = element_at(object, index);
    if (!element) {
        return STC_FAILED;
    }
    switch (stc_format_of(object)) {
    case STC_FORMAT_BYTES:
        return stc_integer(*(uint8_t *)element);
    case STC_FORMAT_WORDS: {
        uintptr_t word = *(uint32_t *)element;
        return word <= STC_INTEGER_MAX ? stc_integer((intptr_t)word) : STC_FAILED;
    }
    case STC_FORMAT_DOUBLES:
        return stc_float(*(double *)element);
    default:
        return __atomic_load_n((stc_oop *)element, __ATOMIC_ACQUIRE);
    }
}

static bool is_integer_up_to(stc_oop value, uint32_t most) {
    return stc_is_integer(value) && stc_integer_value(value) >= 0 && (uintptr_t)stc_integer_value(value) <= most;
}

stc_oop stc_basic_at_put(stc_oop object, stc_oop index, stc_oop value) {
    void *element = element_at(object, index);
    enum stc_format format = stc_format_of(object);
    if (!element) {
        return STC_FAILED;
    }
    if (holds_values(format)) {
        stc_store(object, element, value);
    } else if (format == STC_FORMAT_BYTES && is_integer_up_to(value, UINT8_MAX)) {
        *(uint8_t *)element = (uint8_t)stc_integer_value(value);
    } else if (format == STC_FORMAT_WORDS && is_integer_up_to(value, UINT32_MAX)) {
        *(uint32_t *)element = (uint32_t)stc_integer_value(value);
    } else if (format == STC_FORMAT_DOUBLES && stc_class_number(value) == STC_CLASS_FLOAT) {
        *(double *)element = stc_float_value(value);
    } else {
        return STC_FAILED;
    }
    return value;
}
