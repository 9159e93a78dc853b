#include "foreign/memory.h"
#include "foreign/convert.h"
#include "heap.h"
#include "text/text.h"

/* Linux never maps the first page. */
enum { LOWEST_ADDRESS = 4096 };

/* Null unless memory could lie there. */
static inline void *pointer_of(stc_oop address) {
    uint64_t bits;
    if (stc_is_integer(address)) {
        return stc_integer_value(address) >= LOWEST_ADDRESS ? (void *)stc_integer_value(address) : NULL;
    }
    return stc_integer_to_c(address, sizeof(void *), false, &bits) && bits >= LOWEST_ADDRESS ? (void *)(uintptr_t)bits
                                                                                             : NULL;
}

static inline bool is_float_size(stc_oop size) {
    return size == stc_integer(sizeof(float)) || size == stc_integer(sizeof(double));
}

static inline bool is_integer_size(stc_oop size) {
    return is_float_size(size) || size == stc_integer(1) || size == stc_integer(2);
}

stc_oop stc_c_address_of(stc_oop receiver, stc_oop object) {
    (void)receiver;
    enum stc_format format = stc_format_of(object);
    if (format != STC_FORMAT_BYTES && format != STC_FORMAT_WORDS && format != STC_FORMAT_DOUBLES) {
        return STC_FAILED;
    }
    return stc_integer_from_pointer(stc_elements(object));
}

stc_oop stc_c_integer_at(stc_oop receiver, stc_oop address, stc_oop size, stc_oop is_signed) {
    (void)receiver;
    const void *place = pointer_of(address);
    if (!place || !is_integer_size(size) || (is_signed != STC_TRUE && is_signed != STC_FALSE)) {
        return STC_FAILED;
    }
    return stc_load_integer(place, (size_t)stc_integer_value(size), is_signed == STC_TRUE);
}

stc_oop stc_c_integer_at_put(stc_oop receiver, stc_oop address, stc_oop size, stc_oop value) {
    void *place = pointer_of(address);
    struct stc_operand unused;
    if (!place || !is_integer_size(size) || !stc_operand_of(value, &unused)) {
        return STC_FAILED;
    }
    stc_store_integer(place, (size_t)stc_integer_value(size), value);
    return receiver;
}

stc_oop stc_c_float_at(stc_oop receiver, stc_oop address, stc_oop size) {
    (void)receiver;
    const void *place = pointer_of(address);
    return place && is_float_size(size) ? stc_load_floating(place, (size_t)stc_integer_value(size)) : STC_FAILED;
}

stc_oop stc_c_float_at_put(stc_oop receiver, stc_oop address, stc_oop size, stc_oop value) {
    void *place = pointer_of(address);
    if (!place || !is_float_size(size) || stc_class_number(value) != STC_CLASS_FLOAT) {
        return STC_FAILED;
    }
    stc_store_floating(place, (size_t)stc_integer_value(size), value);
    return receiver;
}

stc_oop stc_c_string_at(stc_oop receiver, stc_oop address) {
    const char *bytes = pointer_of(address);
    stc_oop string = bytes ? stc_string_from_c(bytes) : STC_FAILED;
    __asm__ volatile("" : : "r"(receiver)); /* it may own the bytes */
    return string;
}

stc_oop stc_c_bytes_of_string(stc_oop receiver, stc_oop string) {
    (void)receiver;
    struct stc_text text;
    if (!stc_text_of(string, &text)) {
        return STC_FAILED;
    }
    size_t size = 0;
    for (size_t i = 0; i < text.length; i++) {
        char unused[STC_MAX_UTF8_SIZE];
        uint32_t code = stc_text_at(&text, i);
        size += code < 0x80 ? 1 : stc_utf8_encode(code, unused);
    }
    stc_oop bytes = stc_instantiate(STC_CLASS_BYTE_ARRAY, size + 1);
    size_t index = 0;
    stc_text_to_utf8(&text, &index, stc_elements(bytes), size);
    return bytes;
}
