/* What the console, files and the environment share. */
#pragma once
#include "../object.h"

/* Writes all the bytes, whatever interrupts it, and answers zero or an errno. It may block, and touches no object. */
int stc_write_fully(int descriptor, const char *bytes, size_t size);

/* Whether a read or write that has just failed should be tried again. It waits for `events` if that is what it takes.
 */
bool stc_should_retry(int descriptor, short events);

/* The system's words for an errno, as a String; nil for zero. */
stc_oop stc_error_text(int error);

stc_oop stc_array_of_strings(char *const *strings, size_t count);
