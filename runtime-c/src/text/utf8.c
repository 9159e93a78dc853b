/* UTF-8, as RFC 3629 defines it. */
#include "heap.h"
#include "text/primitives.h"
#include <stdlib.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD, CONTINUATION = 0x80, PAYLOAD_BITS = 6, PAYLOAD_MASK = 0x3F };

/* Zero for what is not a Unicode scalar value. */
static size_t encoded_size(uint32_t code) {
    if (code > STC_MAX_CODE_POINT || (code >= 0xD800 && code <= 0xDFFF)) {
        return 0;
    }
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

size_t stc_utf8_encode(uint32_t code, char buffer[static STC_MAX_UTF8_SIZE]) {
    static const uint8_t lead_marks[] = {0, 0, 0xC0, 0xE0, 0xF0};
    if (encoded_size(code) == 0) {
        code = REPLACEMENT_CHARACTER;
    }
    size_t size = encoded_size(code);
    for (size_t i = size - 1; i > 0; i--, code >>= PAYLOAD_BITS) {
        buffer[i] = (char)(CONTINUATION | (code & PAYLOAD_MASK));
    }
    buffer[0] = (char)(lead_marks[size] | code);
    return size;
}

size_t stc_utf8_decode(const char *bytes, size_t size, uint32_t *code) {
    if (size == 0) {
        return 0;
    }
    uint32_t value = (uint8_t)bytes[0];
    if (value < CONTINUATION) {
        *code = value;
        return 1;
    }
    size_t needed = value < 0xE0 ? 2 : value < 0xF0 ? 3 : 4;
    if (value < 0xC0 || value >= 0xF8 || needed > size) {
        return 0;
    }
    value &= 0x7FU >> needed;
    for (size_t i = 1; i < needed; i++) {
        uint32_t payload = (uint8_t)bytes[i] ^ (uint32_t)CONTINUATION;
        if (payload > PAYLOAD_MASK) {
            return 0;
        }
        value = value << PAYLOAD_BITS | payload;
    }
    *code = value;
    return encoded_size(value) == needed ? needed : 0;
}

size_t stc_text_to_utf8(const struct stc_text *text, size_t *index, char *buffer, size_t capacity) {
    size_t written = 0;
    size_t next = *index;
    for (; next < text->length && written < capacity; next++) {
        uint32_t code = stc_text_at(text, next);
        if (code < CONTINUATION) {
            buffer[written++] = (char)code;
            continue;
        }
        char encoded[STC_MAX_UTF8_SIZE];
        size_t size = stc_utf8_encode(code, encoded);
        if (size > capacity - written) {
            break;
        }
        memcpy(buffer + written, encoded, size);
        written += size;
    }
    *index = next;
    return written;
}

char *stc_string_to_c(stc_oop value) {
    struct stc_text text;
    if (!stc_text_of(value, &text)) {
        return NULL;
    }
    size_t capacity = text.length * (text.wide ? STC_MAX_UTF8_SIZE : 2);
    char *result = malloc(capacity + 1);
    if (!result) {
        return NULL;
    }
    size_t index = 0;
    size_t size = stc_text_to_utf8(&text, &index, result, capacity);
    result[size] = '\0';
    if (strlen(result) != size) {
        free(result);
        return NULL;
    }
    return result;
}

static uint32_t next_code(const char *bytes, size_t size, size_t *position) {
    uint32_t code;
    size_t taken = stc_utf8_decode(bytes + *position, size - *position, &code);
    if (taken == 0) {
        return (uint8_t)bytes[(*position)++];
    }
    *position += taken;
    return code;
}

stc_oop stc_string_from_utf8(const char *bytes, size_t size) {
    size_t length = 0;
    uint32_t all_bits = 0;
    for (size_t position = 0; position < size; length++) {
        all_bits |= next_code(bytes, size, &position);
    }
    if (length == size) {
        return stc_string_from_latin1(bytes, size);
    }
    struct stc_text text;
    stc_oop string = stc_text_new(STC_CLASS_STRING, length, all_bits > STC_MAX_LATIN1, &text);
    /* Both bounds are checked, since another process may have changed the bytes. */
    for (size_t position = 0, index = 0; position < size && index < length; index++) {
        stc_text_put(&text, index, next_code(bytes, size, &position));
    }
    return string;
}

stc_oop stc_string_encode_utf8(stc_oop string) {
    struct stc_text text;
    if (!stc_text_of(string, &text)) {
        return STC_FAILED;
    }
    size_t size = 0;
    for (size_t i = 0; i < text.length; i++) {
        size_t one = encoded_size(stc_text_at(&text, i));
        if (one == 0) {
            return STC_FAILED;
        }
        size += one;
    }
    stc_oop bytes = stc_instantiate(STC_CLASS_BYTE_ARRAY, size);
    size_t index = 0;
    stc_text_to_utf8(&text, &index, stc_elements(bytes), size);
    return bytes;
}

stc_oop stc_string_decode_utf8(stc_oop bytes) {
    if (stc_format_of(bytes) != STC_FORMAT_BYTES) {
        return STC_FAILED;
    }
    const char *first = stc_elements(bytes);
    size_t size = stc_length(bytes);
    for (size_t position = 0; position < size;) {
        uint32_t code;
        size_t taken = stc_utf8_decode(first + position, size - position, &code);
        if (taken == 0) {
            return STC_FAILED;
        }
        position += taken;
    }
    return stc_string_from_utf8(first, size);
}
