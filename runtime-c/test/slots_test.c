#include "fixture.h"
#include "slots.h"

static stc_oop digits(size_t count) {
    stc_oop array = new_array(count);
    for (size_t i = 0; i < count; i++) {
        set_element(array, i, stc_integer((intptr_t)i + 1));
    }
    return array;
}

static intptr_t number_in(stc_oop array) {
    intptr_t number = 0;
    for (size_t i = 0; i < stc_length(array); i++) {
        number = number * 10 + stc_integer_value(element(array, i));
    }
    return number;
}

static stc_oop copy(stc_oop to, intptr_t start, intptr_t stop, stc_oop from, intptr_t from_start) {
    return stc_copy_elements(to, stc_integer(start), stc_integer(stop), from, stc_integer(from_start));
}

TEST(slots_are_made_only_for_classes_and_sizes_that_fit) {
    stc_oop pair_class = stc_instantiate(CLASS_PAIR_CLASS, 0), array_class = stc_instantiate(CLASS_ARRAY_CLASS, 0);
    CHECK(field(stc_basic_new(pair_class), 1) == STC_NIL);
    CHECK(stc_length(stc_basic_new(array_class)) == 0);
    CHECK(element(stc_basic_new_indexed(array_class, stc_integer(3)), 2) == STC_NIL);
    CHECK(stc_basic_new_indexed(pair_class, stc_integer(1)) == STC_FAILED);
    CHECK(stc_basic_new_indexed(array_class, stc_integer(-1)) == STC_FAILED);
    CHECK(stc_basic_new_indexed(array_class, STC_NIL) == STC_FAILED);
    CHECK(stc_basic_new(stc_integer(3)) == STC_FAILED);
}

TEST(slots_are_copied_without_the_identity) {
    stc_oop pair = new_witness(7);
    stc_identity_hash(pair);
    stc_oop twin = stc_shallow_copy(pair);
    CHECK(twin != pair && is_witness(twin, 7) && stc_object(twin)->state_and_hash >> STC_HASH_SHIFT == 0);
    CHECK(number_in(stc_shallow_copy(digits(5))) == 12345);
    CHECK(stc_shallow_copy(STC_TRUE) == STC_TRUE);
}

TEST(slots_are_numbered_from_one) {
    stc_oop pair = new_pair(STC_NIL, STC_NIL);
    CHECK(stc_field_at_put(pair, stc_integer(2), STC_TRUE) == STC_TRUE && field(pair, 1) == STC_TRUE);
    CHECK(stc_field_at(pair, stc_integer(2)) == STC_TRUE);
    CHECK(stc_field_at(pair, stc_integer(0)) == STC_FAILED);
    CHECK(stc_field_at_put(pair, stc_integer(3), STC_NIL) == STC_FAILED);
    CHECK(stc_field_at(pair, stc_character(1)) == STC_FAILED);
    CHECK(stc_field_at(stc_integer(5), stc_integer(1)) == STC_FAILED);
}

TEST(slots_may_overlap_when_moved) {
    stc_oop up = digits(6), down = digits(6);
    CHECK(number_in(copy(up, 2, 5, up, 1)) == 112346);
    CHECK(number_in(copy(down, 1, 4, down, 3)) == 345656);
}

TEST(slots_outside_either_object_are_not_moved) {
    stc_oop to = digits(3), from = digits(4);
    CHECK(copy(to, 4, 3, from, 5) == to);
    CHECK(copy(to, 0, 1, from, 1) == STC_FAILED);
    CHECK(copy(to, 1, 4, from, 1) == STC_FAILED);
    CHECK(copy(to, 1, 3, from, 3) == STC_FAILED);
    CHECK(copy(to, 3, 1, from, 1) == STC_FAILED);
    CHECK(copy(to, STC_INTEGER_MAX, STC_INTEGER_MIN, from, STC_INTEGER_MAX) == STC_FAILED);
    CHECK(copy(to, 1, 1, stc_instantiate(STC_CLASS_BYTE_ARRAY, 8), 1) == STC_FAILED);
    CHECK(copy(to, 1, 0, STC_NIL, 1) == STC_FAILED);
    CHECK(number_in(to) == 123);
}
