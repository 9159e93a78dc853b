/* Viewing, making, widening and copying Strings. */
#include "heap.h"
#include "text/primitives.h"

static bool is_string_class(uint32_t class_number) {
    while (class_number != 0 && class_number != STC_CLASS_STRING) {
        class_number = stc_classes[class_number].superclass;
    }
    return class_number != 0;
}

struct stc_text stc_text_of_any(stc_oop value) {
    if (!is_string_class(stc_class_number(value)) || stc_format_of(value) != STC_FORMAT_BYTES) {
        return (struct stc_text){0};
    }
    /* Reflection can put anything in the field, so only a WordArray of the right length counts. */
    stc_oop words = __atomic_load_n(&stc_object(value)->fields[STC_STRING_WIDE], __ATOMIC_ACQUIRE);
    size_t length = stc_length(value);
    bool wide = stc_class_number(words) == STC_CLASS_WORD_ARRAY && stc_length(words) == length;
    return (struct stc_text){stc_elements(wide ? words : value), length, wide};
}

inline stc_oop stc_text_new(uint32_t class_number, size_t length, bool wide, struct stc_text *text) {
    if (class_number == STC_CLASS_STRING && !wide) {
        stc_oop plain = stc_new_unwritten_string(length);
        *text = (struct stc_text){&stc_object(plain)->fields[STC_STRING_BYTES], length, false};
        return plain;
    }
    stc_oop string = stc_instantiate(class_number, length);
    stc_oop holder = string;
    if (wide) {
        holder = stc_instantiate(STC_CLASS_WORD_ARRAY, length);
        stc_store(string, &stc_object(string)->fields[STC_STRING_WIDE], holder);
    }
    *text = (struct stc_text){.elements = stc_elements(holder), .length = length, .wide = wide};
    return string;
}

stc_oop stc_string_from_latin1(const char *bytes, size_t size) {
    stc_oop string = stc_new_unwritten_string(size);
    memcpy(&stc_object(string)->fields[STC_STRING_BYTES], bytes, size);
    return string;
}

inline bool stc_text_needs_width(const struct stc_text *text) {
    if (!text->wide) {
        return false;
    }
    for (size_t i = 0; i < text->length; i++) {
        if (stc_text_at(text, i) > STC_MAX_LATIN1) {
            return true;
        }
    }
    return false;
}

inline void stc_text_copy(const struct stc_text *target, const struct stc_text *source) {
    if (target->wide == source->wide) {
        memmove(target->elements, source->elements, stc_text_byte_size(source));
        return;
    }
    for (size_t i = 0; i < source->length; i++) {
        stc_text_put(target, i, stc_text_at(source, i));
    }
}

inline stc_oop stc_text_duplicate(uint32_t class_number, const struct stc_text *source) {
    struct stc_text copy;
    stc_oop result = stc_text_new(class_number, source->length, stc_text_needs_width(source), &copy);
    stc_text_copy(&copy, source);
    return result;
}

stc_oop stc_string_is_wide(stc_oop string) {
    struct stc_text text;
    return stc_text_of(string, &text) ? stc_boolean(stc_text_needs_width(&text)) : STC_FAILED;
}

/* Of two processes that widen a String at once, the first wins, so that neither loses what it stores next. */
static void widen(stc_oop string, const struct stc_text *narrow) {
    stc_oop words = stc_instantiate(STC_CLASS_WORD_ARRAY, narrow->length);
    stc_text_copy(&(struct stc_text){stc_elements(words), narrow->length, true}, narrow);
    stc_oop *field = &stc_object(string)->fields[STC_STRING_WIDE];
    stc_oop expected = STC_NIL;
    if (__atomic_compare_exchange_n(field, &expected, words, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) {
        stc_remember_range(string, field, 1);
    }
}

stc_oop stc_string_widen(stc_oop string) {
    struct stc_text text;
    if (!stc_text_of(string, &text)) {
        return STC_FAILED;
    }
    if (!text.wide) {
        widen(string, &text);
    }
    return string;
}

/* Narrows `text` to the elements from `start` to `stop`, if they are in it. */
static inline bool select_range(struct stc_text *text, intptr_t start, intptr_t stop) {
    if (start < 1 || stop < start - 1 || (size_t)stop > text->length) {
        return false;
    }
    *text = stc_text_slice(text, (size_t)(start - 1), (size_t)(stop - start + 1));
    return true;
}

static inline bool range_of(stc_oop string, stc_oop start, stc_oop stop, struct stc_text *text) {
    return stc_is_integer(start | stop) && stc_text_of(string, text) &&
           select_range(text, stc_integer_value(start), stc_integer_value(stop));
}

stc_oop stc_string_replace(stc_oop string, stc_oop start, stc_oop stop, stc_oop source, stc_oop source_start) {
    struct stc_text to;
    struct stc_text from;
    intptr_t first = stc_integer_value(source_start);
    if (!range_of(string, start, stop, &to) || !stc_is_integer(source_start) || !stc_text_of(source, &from) ||
        !select_range(&from, first, first + (intptr_t)to.length - 1)) {
        return STC_FAILED;
    }
    if (from.wide && !to.wide && stc_text_needs_width(&from)) {
        range_of(stc_string_widen(string), start, stop, &to);
    }
    stc_text_copy(&to, &from);
    return string;
}

stc_oop stc_string_copy(stc_oop string, stc_oop start, stc_oop stop) {
    struct stc_text text;
    return range_of(string, start, stop, &text) ? stc_text_duplicate(STC_CLASS_STRING, &text) : STC_FAILED;
}

stc_oop stc_string_concatenate(stc_oop string, stc_oop other) {
    struct stc_text left;
    struct stc_text right;
    if (!stc_text_of(string, &left) || !stc_text_of(other, &right)) {
        return STC_FAILED;
    }
    struct stc_text whole;
    bool wide = stc_text_needs_width(&left) || stc_text_needs_width(&right);
    stc_oop result = stc_text_new(STC_CLASS_STRING, left.length + right.length, wide, &whole);
    struct stc_text rest = stc_text_slice(&whole, left.length, right.length);
    stc_text_copy(&whole, &left);
    stc_text_copy(&rest, &right);
    return result;
}
