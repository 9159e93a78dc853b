/* The functions that library/Text calls. Each answers STC_FAILED, having done nothing, if an argument is of the wrong
 * class or out of range. Indexes count from one, and a String's width never affects a result. */
#pragma once
#include "text/text.h"

/* Gives the receiver a WordArray for its code points, unless it has one. */
stc_oop stc_string_widen(stc_oop string);

/* replaceFrom:to:with:startingAt: between Strings, which may overlap. It widens the receiver only if it must. */
stc_oop stc_string_replace(stc_oop string, stc_oop start, stc_oop stop, stc_oop source, stc_oop source_start);

/* These two answer a String, whatever the receiver's class. It is wide only if it must be. */
stc_oop stc_string_copy(stc_oop string, stc_oop start, stc_oop stop);
stc_oop stc_string_concatenate(stc_oop string, stc_oop other);

/* False, and not a failure, if `other` is not a String. */
stc_oop stc_string_equal(stc_oop string, stc_oop other);

/* -1, 0 or 1, by code points. */
stc_oop stc_string_compare(stc_oop string, stc_oop other);

stc_oop stc_string_hash(stc_oop string);

/* Whether `part` is found at `index`, which may be any SmallInteger. */
stc_oop stc_string_has_at(stc_oop string, stc_oop part, stc_oop index);

/* These two answer the first index from `start` on, or zero. An empty pattern is found nowhere. */
stc_oop stc_string_find_character(stc_oop string, stc_oop character, stc_oop start);
stc_oop stc_string_find(stc_oop string, stc_oop pattern, stc_oop start);

/* Whether the receiver has a character beyond Latin-1. */
stc_oop stc_string_is_wide(stc_oop string);

/* A ByteArray. It fails on a surrogate. */
stc_oop stc_string_encode_utf8(stc_oop string);

/* The receiver is a ByteArray. It fails unless that is well-formed UTF-8. */
stc_oop stc_string_decode_utf8(stc_oop bytes);

/* The one Symbol spelt like `string`. If there is none yet, it makes one if `create` is true, and else answers nil. */
stc_oop stc_intern(stc_oop receiver, stc_oop string, stc_oop create);

/* The receiver is a Character. Its general category is an index, from one, into Character class>>generalCategories. */
stc_oop stc_character_category(stc_oop character);
stc_oop stc_character_uppercase(stc_oop character);
stc_oop stc_character_lowercase(stc_oop character);

/* The value of a decimal digit of any script, or -1. */
stc_oop stc_character_digit(stc_oop character);
