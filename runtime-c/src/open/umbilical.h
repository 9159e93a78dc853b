/* What lookup needs of an umbilical. The rest of umbilical.c is the primitives of library/Umbilical. */
#pragma once
#include "object.h"

/* Has the program's umbilical, if it has one, ask for a method: one that was promised to the class, or else one that it
 * does not understand. True if lookup should try again. It runs Smalltalk code, which may unwind the caller. */
bool stc_ask_for_method(uint32_t class_number, stc_oop selector, bool was_promised);

/* Returns once the calling process may run the methods of a withheld patch. It too runs Smalltalk code. */
void stc_await_initialisers(void);
