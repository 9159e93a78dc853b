/* Strings as C sees them, and UTF-8.
 *
 * A String's bytes hold Latin-1 while its `wide` field is nil; after that a WordArray of the same length holds its code
 * points. Another process may widen it or change its elements at any time, so C reads it through a stc_text, whose
 * width, length and elements belong together, and never relies on an element being the same when read twice. */
#pragma once
#include "object.h"

enum { STC_MAX_LATIN1 = 0xFF, STC_MAX_CODE_POINT = 0x10FFFF, STC_MAX_UTF8_SIZE = 4 };

struct stc_text {
    void *elements; /* uint32_t if wide, else uint8_t; the pointer keeps them alive */
    size_t length;
    bool wide;
};

/* The fields of String and Symbol themselves. A subclass may have more before the length. */
enum { STC_STRING_WIDE, STC_STRING_LENGTH, STC_STRING_BYTES };

/* The view of a kind of String. Its elements are null if `value` is anything else. */
struct stc_text stc_text_of_any(stc_oop value);

/* Fills `text` and answers true if `value`, which may be anything, is a kind of String. */
static inline bool stc_text_of(stc_oop value, struct stc_text *text) {
    if (stc_is_pointer(value)) {
        struct stc_object *object = stc_object(value);
        if ((object->class_number == STC_CLASS_STRING || object->class_number == STC_CLASS_SYMBOL) &&
            __atomic_load_n(&object->fields[STC_STRING_WIDE], __ATOMIC_RELAXED) == STC_NIL) {
            size_t length = (size_t)stc_integer_value(object->fields[STC_STRING_LENGTH]);
            *text = (struct stc_text){&object->fields[STC_STRING_BYTES], length, false};
            return true;
        }
    }
    *text = stc_text_of_any(value);
    return text->elements;
}

/* The code point at an index from zero, which must be below the length. */
static inline uint32_t stc_text_at(const struct stc_text *text, size_t index) {
    return text->wide ? ((const uint32_t *)text->elements)[index] : ((const uint8_t *)text->elements)[index];
}

/* Narrow text keeps only the low byte of `code`. */
static inline void stc_text_put(const struct stc_text *text, size_t index, uint32_t code) {
    if (text->wide) {
        ((uint32_t *)text->elements)[index] = code;
    } else {
        ((uint8_t *)text->elements)[index] = (uint8_t)code;
    }
}

/* `length` elements from `start` on, which must all be within the text. */
static inline struct stc_text stc_text_slice(const struct stc_text *text, size_t start, size_t length) {
    return (struct stc_text){(char *)text->elements + (text->wide ? start * sizeof(uint32_t) : start), length,
                             text->wide};
}

static inline size_t stc_text_byte_size(const struct stc_text *text) {
    return text->wide ? text->length * sizeof(uint32_t) : text->length;
}

/* Whether it has a character beyond Latin-1. */
bool stc_text_needs_width(const struct stc_text *text);

/* `target` must be at least as long as `source`. They may overlap. */
void stc_text_copy(const struct stc_text *target, const struct stc_text *source);

/* This and the next need text that lies in an object, as they may read the bytes before it. */
bool stc_text_equal(const struct stc_text *left, const struct stc_text *right);

/* It has 30 bits. */
uint32_t stc_text_hash(const struct stc_text *text);

/* A new String or Symbol with the same characters, which is wide only if it must be. */
stc_oop stc_text_duplicate(uint32_t class_number, const struct stc_text *source);

/* A new String or Symbol with its view in `text`, through which the caller writes all its characters. */
stc_oop stc_text_new(uint32_t class_number, size_t length, bool wide, struct stc_text *text);

stc_oop stc_string_from_latin1(const char *bytes, size_t size);

/* A byte that is not part of well-formed UTF-8 stands for its Latin-1 character, so that none is lost. */
stc_oop stc_string_from_utf8(const char *bytes, size_t size);

static inline stc_oop stc_string_from_c(const char *text) { return stc_string_from_utf8(text, strlen(text)); }

/* A String as NUL-terminated UTF-8, for the caller to free. Null if `value` is not a String, if it holds a NUL, or if
 * memory is short. */
char *stc_string_to_c(stc_oop value);

/* Encodes as many whole characters as fit in `buffer`, from *index on, and advances *index past them. Answers the
 * number of bytes written. */
size_t stc_text_to_utf8(const struct stc_text *text, size_t *index, char *buffer, size_t capacity);

/* Writes one character and answers its size. A surrogate, or a number beyond Unicode, is written as U+FFFD. */
size_t stc_utf8_encode(uint32_t code, char buffer[static STC_MAX_UTF8_SIZE]);

/* Reads one character and answers its size, or zero if the bytes do not start with a whole, well-formed one. */
size_t stc_utf8_decode(const char *bytes, size_t size, uint32_t *code);
