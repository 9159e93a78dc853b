/* What Unicode says of a character: its general category, its simple case mappings and its value as a digit. */
#include "text/primitives.h"

/* A run's first code point is above these bits, and its category in them. It lasts until the next run. */
enum { CATEGORY_BITS = 5, CATEGORY_MASK = (1 << CATEGORY_BITS) - 1 };

/* Two categories beyond Unicode's are for runs in which the cases alternate. */
enum { UPPERCASE = 1, LOWERCASE = 2, DECIMAL_DIGIT = 9, EVEN_UPPERCASE = 0, ODD_UPPERCASE = 31 };

/* Adds `offset` to every `step`th code point from `first` to `first + span`. */
struct case_range {
    uint32_t first : 21, span : 9, step : 2;
    int32_t offset;
};

#include "text/unicode_tables.inc"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static uint32_t run_of(uint32_t code) {
    size_t low = 0;
    size_t high = COUNT(category_runs);
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (category_runs[middle] >> CATEGORY_BITS <= code) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return category_runs[low];
}

stc_oop stc_character_category(stc_oop character) {
    uint32_t code = stc_code_point(character);
    uint32_t category = run_of(code) & CATEGORY_MASK;
    if (category == EVEN_UPPERCASE || category == ODD_UPPERCASE) {
        category = (code % 2 == 0) == (category == EVEN_UPPERCASE) ? UPPERCASE : LOWERCASE;
    }
    return stc_integer((intptr_t)category);
}

/* Unicode keeps each script's digits together, from zero to nine. */
stc_oop stc_character_digit(stc_oop character) {
    uint32_t code = stc_code_point(character);
    uint32_t run = run_of(code);
    return stc_integer((run & CATEGORY_MASK) == DECIMAL_DIGIT ? (intptr_t)((code - (run >> CATEGORY_BITS)) % 10) : -1);
}

static stc_oop map_case(stc_oop character, const struct case_range *ranges, size_t count) {
    uint32_t code = stc_code_point(character);
    size_t low = 0;
    while (count - low > 1) {
        size_t middle = (low + count) / 2;
        if (ranges[middle].first <= code) {
            low = middle;
        } else {
            count = middle;
        }
    }
    uint32_t distance = code - ranges[low].first;
    bool is_mapped = distance <= ranges[low].span && distance % ranges[low].step == 0;
    return is_mapped ? stc_character(code + (uint32_t)ranges[low].offset) : character;
}

stc_oop stc_character_uppercase(stc_oop character) { return map_case(character, to_uppercase, COUNT(to_uppercase)); }

stc_oop stc_character_lowercase(stc_oop character) { return map_case(character, to_lowercase, COUNT(to_lowercase)); }
