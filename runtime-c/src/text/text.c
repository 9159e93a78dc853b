/* Viewing and making Strings. */
#include "text.h"
#include "../heap.h"

static bool is_string_class(uint32_t class_number) {
    while (class_number != 0 && class_number != STC_CLASS_STRING) {
        class_number = stc_classes[class_number].superclass;
    }
    return class_number != 0;
}

bool stc_text_of(stc_oop value, struct stc_text *text) {
    if (!is_string_class(stc_class_number(value)) || stc_format_of(value) != STC_FORMAT_BYTES) {
        return false;
    }
    /* Reflection can put anything in the field, so only a WordArray of the right length counts. */
    stc_oop wide = __atomic_load_n(&stc_object(value)->fields[0], __ATOMIC_ACQUIRE);
    text->length = stc_length(value);
    text->wide = stc_class_number(wide) == STC_CLASS_WORD_ARRAY && stc_length(wide) == text->length;
    text->elements = stc_elements(text->wide ? wide : value);
    return true;
}

stc_oop stc_text_new(uint32_t class_number, size_t length, bool wide, struct stc_text *text) {
    stc_oop string = stc_instantiate(class_number, length);
    stc_oop holder = string;
    if (wide) {
        holder = stc_instantiate(STC_CLASS_WORD_ARRAY, length);
        stc_store(string, &stc_object(string)->fields[0], holder);
    }
    *text = (struct stc_text){.elements = stc_elements(holder), .length = length, .wide = wide};
    return string;
}

stc_oop stc_string_from_latin1(const char *bytes, size_t size) {
    stc_oop string = stc_instantiate(STC_CLASS_STRING, size);
    memcpy(stc_elements(string), bytes, size);
    return string;
}
