/* The searching of one method dictionary, which the lookups of sealed and open programs share. */
#pragma once
#include "text/text.h"

static inline const struct stc_method *own_method(const struct stc_dictionary *dictionary, uint32_t selector) {
    uint32_t low = 0;
    uint32_t high = dictionary->method_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (dictionary->methods[middle].selector == selector) {
            return &dictionary->methods[middle];
        }
        if (dictionary->methods[middle].selector < selector) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

/* What to look for in a used trait when `selector` is sent to its user, or zero if the use excludes it. */
static inline uint32_t selector_in_trait(const struct stc_trait_use *use, uint32_t selector) {
    const struct stc_alias *aliases = stc_follow(&use->aliases);
    for (uint32_t i = 0; i < use->alias_count; i++) {
        if (aliases[i].selector == selector) {
            return aliases[i].original;
        }
    }
    const uint32_t *excluded = stc_follow(&use->excluded);
    for (uint32_t i = 0; i < use->excluded_count; i++) {
        if (excluded[i] == selector) {
            return 0;
        }
    }
    return selector;
}

/* Inlined, gcc would unroll the recursion into 2 KB of every program.
 * NOLINTNEXTLINE(misc-no-recursion): as deep as traits are nested, and the compiler rejects cycles. */
__attribute__((noinline)) static const struct stc_method *find_in_dictionary(const struct stc_dictionary *dictionary,
                                                                             uint32_t selector) {
    if (!dictionary || !selector) {
        return NULL;
    }
    const struct stc_method *method = own_method(dictionary, selector);
    const struct stc_trait_use *uses = (const void *)&dictionary->methods[dictionary->method_count];
    for (uint32_t i = 0; !method && i < dictionary->trait_count; i++) {
        method = find_in_dictionary(stc_follow(&uses[i].dictionary), selector_in_trait(&uses[i], selector));
    }
    return method;
}

/* Only for a Symbol that names a method, which is never empty. */
static inline size_t argument_count_of(stc_oop selector) {
    struct stc_text text;
    stc_text_of(selector, &text);
    uint32_t last = stc_text_at(&text, text.length - 1);
    if (last >= 'a' && last <= 'z') {
        return 0;
    }
    if (last == ':') {
        size_t colons = 0;
        for (size_t i = 0; i < text.length; i++) {
            colons += stc_text_at(&text, i) == ':';
        }
        return colons;
    }
    static const char binary_characters[] = "+-*/\\<>=~,@%&|?!^\xB1\xB7\xD7\xF7";
    return last <= STC_MAX_LATIN1 && strchr(binary_characters, (int)last) ? 1 : 0;
}
