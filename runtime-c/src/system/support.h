/* What the console, files and the environment share. */
#pragma once
#include "object.h"

/* Writes all the bytes, and answers zero or an errno. It may block, and touches no object. It gives up on a reader that
 * takes nothing only if a signal is ending the program. */
int stc_write_fully(int descriptor, const char *bytes, size_t size);

/* After a read or write has failed because whoever shares the descriptor has made it non-blocking: waits for `events`,
 * and answers true. Otherwise it answers false, with the cause in errno. */
bool stc_await_descriptor(int descriptor, short events);

/* The system's words for an errno, as a String; nil for zero. Unlike strerror, it is safe on any thread, and
 * ignores the locale that a host may have set. */
stc_oop stc_error_text(int error);

stc_oop stc_array_of_strings(char *const *strings, size_t count);
