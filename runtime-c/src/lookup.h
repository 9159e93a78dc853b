/* Method lookup: the class, then its traits, then the superclass. What is found is cached in stc_dispatch_rows. */
#pragma once
#include "object.h"

/* The code that sending the Symbol `selector` to `receiver` runs, or null if it is not understood. */
void *stc_lookup(stc_oop receiver, stc_oop selector);

/* The same for perform:. Also null unless `selector` is a Symbol that takes `argument_count` arguments. */
void *stc_lookup_to_perform(stc_oop receiver, stc_oop selector, size_t argument_count);

/* True if there is a method, even one whose code was left out. `selector` may be any object. */
stc_oop stc_responds_to(stc_oop receiver, stc_oop selector);

/* `behavior` may be any object: a class, a metaclass, or something that nothing is a kind of. */
stc_oop stc_is_kind_of(stc_oop value, stc_oop behavior);
