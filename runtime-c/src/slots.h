/* What compiled code calls to treat objects of any class alike. Each answers STC_FAILED, having done nothing, if an
 * argument is of the wrong class or out of range. */
#pragma once
#include "object.h"

/* An instance of the class `behavior`, if that is instantiable; an indexed one is empty. */
stc_oop stc_basic_new(stc_oop behavior);

/* Fails if the class is not indexed, unless `length` is zero. */
stc_oop stc_basic_new_indexed(stc_oop behavior, stc_oop length);

/* The object itself if its class is not instantiable. The copy has its own identity hash. */
stc_oop stc_shallow_copy(stc_oop object);

/* How many named fields the instances of a class have. Fails for a metaclass. */
stc_oop stc_instance_size(stc_oop behavior);

/* What follows them, as Behavior>>elementKind numbers it. Never fails. */
stc_oop stc_element_kind(stc_oop behavior);

stc_oop stc_field_at(stc_oop object, stc_oop index);
stc_oop stc_field_at_put(stc_oop object, stc_oop index, stc_oop value);

/* replaceFrom:to:with:startingAt: between two objects whose elements are alike; they may overlap. Answers `object`. */
stc_oop stc_copy_elements(stc_oop object, stc_oop start, stc_oop stop, stc_oop source, stc_oop source_start);
