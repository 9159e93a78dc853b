#include "foreign/memory.h"
#include "foreign/convert.h"
#include "heap.h"
#include "text/text.h"

static void *pointer_of(stc_oop address) { return (void *)(uintptr_t)stc_bits_of_integer(address); }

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
    return stc_load_integer(pointer_of(address), (size_t)stc_integer_value(size), is_signed == STC_TRUE);
}

stc_oop stc_c_integer_at_put(stc_oop receiver, stc_oop address, stc_oop size, stc_oop value) {
    stc_store_integer(pointer_of(address), (size_t)stc_integer_value(size), value);
    return receiver;
}

stc_oop stc_c_float_at(stc_oop receiver, stc_oop address, stc_oop size) {
    (void)receiver;
    return stc_load_floating(pointer_of(address), (size_t)stc_integer_value(size));
}

stc_oop stc_c_float_at_put(stc_oop receiver, stc_oop address, stc_oop size, stc_oop value) {
    stc_store_floating(pointer_of(address), (size_t)stc_integer_value(size), value);
    return receiver;
}

stc_oop stc_c_string_at(stc_oop receiver, stc_oop address) {
    const char *bytes = pointer_of(address);
    stc_oop string = stc_string_from_c(bytes);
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
