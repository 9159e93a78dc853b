#include "slots.h"
#include "heap.h"
#include "heap/collector.h"
#include "profile/moved.h"
#include "threads/world.h"

/* memmove, but a word at a time where a racing process or the collector could see half a value. */
static void move_values(stc_oop *to, const stc_oop *from, size_t count) { /* NOLINT(readability-non-const-parameter) */
    enum { WORTH_A_CALL = 8 };
    if (count >= WORTH_A_CALL && !stc_expects_threads && !stc_is_marking) {
        memmove(to, from, count * sizeof *to);
    } else if ((uintptr_t)to - (uintptr_t)from >= count * sizeof *to) {
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++) {
            __atomic_store_n(&to[i], __atomic_load_n(&from[i], __ATOMIC_ACQUIRE), __ATOMIC_RELEASE);
        }
    } else {
#pragma GCC unroll 4
        for (size_t i = count; i > 0; i--) {
            __atomic_store_n(&to[i - 1], __atomic_load_n(&from[i - 1], __ATOMIC_ACQUIRE), __ATOMIC_RELEASE);
        }
    }
}

stc_oop stc_basic_new(stc_oop behavior) { return stc_basic_new_indexed(behavior, stc_integer(0)); }

stc_oop stc_basic_new_indexed(stc_oop behavior, stc_oop length) {
    uint32_t class_number = stc_class_of(behavior)->instance_class;
    if (!class_number || !stc_classes[class_number].instantiable) {
        return STC_FAILED;
    }
    if (!stc_is_integer(length) || stc_integer_value(length) < 0) {
        return STC_FAILED;
    }
    if (length != stc_integer(0) && !element_size(stc_classes[class_number].format)) {
        return STC_FAILED;
    }
    return stc_instantiate(class_number, (size_t)stc_integer_value(length));
}

stc_oop stc_shallow_copy(stc_oop object) {
    const struct stc_class *class = stc_class_of(object);
    if (!class->instantiable) {
        return object;
    }
    size_t size = element_size(class->format);
    size_t length = size ? stc_length(object) : 0;
    stc_oop copy = stc_instantiate(stc_class_number(object), length);
    /* These are the copy's first stores, which need no barrier. */
    move_values(stc_object(copy)->fields, stc_object(object)->fields, class->field_count);
    if (holds_values(class->format)) {
        move_values(stc_elements(copy), stc_elements(object), length);
    } else if (length) {
        memcpy(stc_elements(copy), stc_elements(object), length * size);
    }
    return copy;
}

stc_oop stc_instance_size(stc_oop behavior) {
    uint32_t class_number = stc_class_of(behavior)->instance_class;
    return class_number ? stc_integer(stc_classes[class_number].field_count) : STC_FAILED;
}

stc_oop stc_element_kind(stc_oop behavior) {
    static const uint8_t kinds[] = {[STC_FORMAT_POINTERS] = 1, [STC_FORMAT_WEAK] = 2,    [STC_FORMAT_BYTES] = 3,
                                    [STC_FORMAT_WORDS] = 4,    [STC_FORMAT_DOUBLES] = 4, [STC_FORMAT_CLOSURE] = 0};
    uint32_t class_number = stc_class_of(behavior)->instance_class;
    return stc_integer(class_number ? kinds[stc_classes[class_number].format] : 0);
}

/* The named field at an index from one, or null. */
static stc_oop *field(stc_oop object, stc_oop index) {
    size_t offset = (size_t)stc_integer_value(index) - 1;
    return stc_is_integer(index) && offset < stc_class_of(object)->field_count ? &stc_object(object)->fields[offset]
                                                                               : NULL;
}

stc_oop stc_field_at(stc_oop object, stc_oop index) {
    stc_oop *slot = field(object, index);
    stc_oop value = slot ? __atomic_load_n(slot, __ATOMIC_ACQUIRE) : STC_FAILED;
    if (stc_is_moved(value)) {
        stc_load_moved();
    }
    return value;
}

stc_oop stc_field_at_put(stc_oop object, stc_oop index, stc_oop value) {
    stc_oop *slot = field(object, index);
    if (!slot) {
        return STC_FAILED;
    }
    stc_store(object, slot, value);
    return value;
}

/* Whether `count` elements from an index from one are all in the object. An empty range may start just past its end. */
static bool has_range(stc_oop indexed, intptr_t start, intptr_t count) {
    return start >= 1 && count >= 0 && count <= (intptr_t)stc_length(indexed) - (start - 1);
}

stc_oop stc_copy_elements(stc_oop object, stc_oop start, stc_oop stop, stc_oop source, stc_oop source_start) {
    enum stc_format format = stc_format_of(object);
    size_t size = element_size(format);
    bool alike = holds_values(format) ? holds_values(stc_format_of(source)) : stc_format_of(source) == format;
    if (!size || !alike || !stc_is_integer(start | stop | source_start)) {
        return STC_FAILED;
    }
    intptr_t first = stc_integer_value(start);
    intptr_t source_first = stc_integer_value(source_start);
    intptr_t count = stc_integer_value(stop) - (first > 0 ? first - 1 : 0);
    if (!has_range(object, first, count) || !has_range(source, source_first, count)) {
        return STC_FAILED;
    }
    void *to = (char *)stc_elements(object) + (size_t)(first - 1) * size;
    const void *from = (const char *)stc_elements(source) + (size_t)(source_first - 1) * size;
    if (holds_values(format)) {
        move_values(to, from, (size_t)count);
        stc_remember_range(object, to, (size_t)count);
    } else {
        memmove(to, from, (size_t)count * size);
    }
    return object;
}
