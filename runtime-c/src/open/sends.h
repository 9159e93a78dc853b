/* Method lookup in an open program, which has this in place of lookup.c. Selectors are compared by spelling, so a
 * library's are looked at only when they are sent. What is found is cached until a library changes the answers. */
#pragma once
#include "lookup.h"
#include "open/registry.h"

/* The code that a compiled send runs, or null if it is not understood. */
void *stc_lookup_send(stc_oop receiver, const struct stc_send *send);

/* The Symbol that it sends. */
stc_oop stc_selector_of_send(const struct stc_send *send);

/* Whether the class itself has the method, from any unit or trait. */
bool stc_has_own_method(uint32_t class_number, const struct spelling *selector);

/* Empties every cache. Only for the holder of stc_registry_lock. */
void stc_forget_lookups(void);
