#include "words.h"

static uint32_t *word_at(stc_oop words, stc_oop index) {
    if (stc_format_of(words) != STC_FORMAT_WORDS || !stc_is_integer(index)) {
        return NULL;
    }
    size_t offset = (size_t)stc_integer_value(index) - 1;
    return offset < stc_length(words) ? (uint32_t *)stc_elements(words) + offset : NULL;
}

static bool is_half(stc_oop value) { return stc_is_integer(value) && (size_t)stc_integer_value(value) <= UINT16_MAX; }

stc_oop stc_word_half_at(stc_oop words, stc_oop index, stc_oop is_high) {
    const uint32_t *word = word_at(words, index);
    if (word == NULL) {
        return STC_FAILED;
    }
    return stc_integer((intptr_t)(is_high == STC_TRUE ? *word >> 16 : *word & UINT16_MAX));
}

stc_oop stc_word_halves_put(stc_oop words, stc_oop index, stc_oop high, stc_oop low) {
    uint32_t *word = word_at(words, index);
    if (word == NULL || !is_half(high) || !is_half(low)) {
        return STC_FAILED;
    }
    *word = (uint32_t)stc_integer_value(high) << 16 | (uint32_t)stc_integer_value(low);
    return words;
}
