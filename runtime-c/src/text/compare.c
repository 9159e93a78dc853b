/* Comparing, hashing and searching Strings. */
#include "text/primitives.h"
#include <endian.h>
#include <limits.h>

#define GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

enum { CHUNK = sizeof(uint64_t) };

/* Up to CHUNK characters of narrow text from `index` on, the first in the low byte. Whole words make for loops whose
 * end the processor foresees. The load ends where the characters do, so it may start in the object's header. */
static inline uint64_t narrow_chunk(const struct stc_text *text, size_t index) {
    size_t count = text->length - index < CHUNK ? text->length - index : CHUNK;
    uint64_t chunk;
    memcpy(&chunk, (const char *)text->elements + index + count - CHUNK, CHUNK);
    return le64toh(chunk) >> CHAR_BIT * (CHUNK - count);
}

/* The same for wide text, with the upper bits of each character mixed in. */
static uint64_t wide_chunk(const struct stc_text *text, size_t index) {
    uint64_t chunk = 0;
    for (size_t i = 0; i < CHUNK && index + i < text->length; i++) {
        uint64_t code = stc_text_at(text, index + i);
        chunk += (code & STC_MAX_LATIN1) << CHAR_BIT * i;
        chunk ^= (code >> CHAR_BIT) * GOLDEN_RATIO << i;
    }
    return chunk;
}

static inline int compare_narrow(const struct stc_text *left, const struct stc_text *right, size_t length) {
    if (length == 0 || length > CHUNK) {
        return memcmp(left->elements, right->elements, length);
    }
    uint64_t one = __builtin_bswap64(narrow_chunk(&(struct stc_text){left->elements, length, false}, 0));
    uint64_t other = __builtin_bswap64(narrow_chunk(&(struct stc_text){right->elements, length, false}, 0));
    return (one > other) - (one < other);
}

static inline int compare_prefixes(const struct stc_text *left, const struct stc_text *right, size_t length) {
    if (!left->wide && !right->wide) {
        return compare_narrow(left, right, length);
    }
    for (size_t i = 0; i < length; i++) {
        uint32_t one = stc_text_at(left, i);
        uint32_t other = stc_text_at(right, i);
        if (one != other) {
            return one < other ? -1 : 1;
        }
    }
    return 0;
}

inline bool stc_text_equal(const struct stc_text *left, const struct stc_text *right) {
    return left->length == right->length && compare_prefixes(left, right, left->length) == 0;
}

stc_oop stc_string_equal(stc_oop string, stc_oop other) {
    struct stc_text left;
    struct stc_text right;
    return stc_boolean(stc_text_of(string, &left) && stc_text_of(other, &right) && stc_text_equal(&left, &right));
}

stc_oop stc_string_compare(stc_oop string, stc_oop other) {
    struct stc_text left;
    struct stc_text right;
    if (!stc_text_of(string, &left) || !stc_text_of(other, &right)) {
        return STC_FAILED;
    }
    int order = compare_prefixes(&left, &right, left.length < right.length ? left.length : right.length);
    if (order == 0) {
        return stc_integer((left.length > right.length) - (left.length < right.length));
    }
    return stc_integer(order < 0 ? -1 : 1);
}

/* The high half of a 64-bit product depends on every bit, so each step folds it down, and the last keeps the top. */
inline uint32_t stc_text_hash(const struct stc_text *text) {
    uint64_t hash = text->length * GOLDEN_RATIO;
    for (size_t i = 0; i < text->length; i += CHUNK) {
        hash = (hash ^ (text->wide ? wide_chunk(text, i) : narrow_chunk(text, i))) * GOLDEN_RATIO;
        hash ^= hash >> 32;
    }
    return (uint32_t)(hash * GOLDEN_RATIO >> 34);
}

stc_oop stc_string_hash(stc_oop string) {
    struct stc_text text;
    return stc_text_of(string, &text) ? stc_integer((intptr_t)stc_text_hash(&text)) : STC_FAILED;
}

stc_oop stc_string_has_at(stc_oop string, stc_oop part, stc_oop index) {
    struct stc_text whole;
    struct stc_text wanted;
    if (!stc_text_of(string, &whole) || !stc_text_of(part, &wanted) || !stc_is_integer(index)) {
        return STC_FAILED;
    }
    intptr_t start = stc_integer_value(index) - 1;
    if (start < 0 || (size_t)start + wanted.length > whole.length) {
        return STC_FALSE;
    }
    struct stc_text found = stc_text_slice(&whole, (size_t)start, wanted.length);
    return stc_boolean(stc_text_equal(&found, &wanted));
}

/* Where a search from the SmallInteger `start` begins: an index from zero, no greater than the length. */
static size_t search_origin(const struct stc_text *text, stc_oop start) {
    intptr_t origin = stc_integer_value(start) - 1;
    return origin < 0 ? 0 : (size_t)origin > text->length ? text->length : (size_t)origin;
}

stc_oop stc_string_find_character(stc_oop string, stc_oop character, stc_oop start) {
    struct stc_text text;
    if (!stc_text_of(string, &text) || !stc_is_character(character) || !stc_is_integer(start)) {
        return STC_FAILED;
    }
    uint32_t code = stc_code_point(character);
    size_t origin = search_origin(&text, start);
    if (!text.wide) {
        const char *bytes = text.elements;
        const char *found = code > STC_MAX_LATIN1 ? NULL : memchr(bytes + origin, (int)code, text.length - origin);
        return stc_integer(found ? found - bytes + 1 : 0);
    }
    for (size_t i = origin; i < text.length; i++) {
        if (stc_text_at(&text, i) == code) {
            return stc_integer((intptr_t)i + 1);
        }
    }
    return stc_integer(0);
}

/* Both have the same width. A match that straddles the words of wide text is no match. */
static intptr_t find_bytes(const struct stc_text *text, size_t origin, const struct stc_text *pattern) {
    const char *first = text->elements;
    const char *end = first + stc_text_byte_size(text);
    intptr_t width = text->wide ? (intptr_t)sizeof(uint32_t) : 1;
    for (const char *at = first + origin * (size_t)width;; at++) {
        at = memmem(at, (size_t)(end - at), pattern->elements, stc_text_byte_size(pattern));
        if (!at || (at - first) % width == 0) {
            return at ? (at - first) / width + 1 : 0;
        }
    }
}

stc_oop stc_string_find(stc_oop string, stc_oop pattern, stc_oop start) {
    struct stc_text text;
    struct stc_text wanted;
    if (!stc_text_of(string, &text) || !stc_text_of(pattern, &wanted) || !stc_is_integer(start)) {
        return STC_FAILED;
    }
    size_t origin = search_origin(&text, start);
    if (wanted.length == 0 || wanted.length > text.length - origin || (!text.wide && stc_text_needs_width(&wanted))) {
        return stc_integer(0);
    }
    /* memmem gets its own copy of the pattern, in the text's width, which no other process can change under it. */
    uint32_t room[64];
    struct stc_text copy = {room, wanted.length, text.wide};
    if (stc_text_byte_size(&copy) > sizeof room) {
        stc_text_new(STC_CLASS_STRING, wanted.length, text.wide, &copy);
    }
    stc_text_copy(&copy, &wanted);
    return stc_integer(find_bytes(&text, origin, &copy));
}
