/* Standard output and standard error, and the end of the program.
 *
 * Only standard output waits in the buffer between calls, and it is written before anything goes to standard error, so
 * the two come out in the order of the calls. Each call holds one lock throughout, so what it writes stays together.
 * The functions that answer an object answer nil, or a String that says why they failed. */
#pragma once
#include "object.h"

/* `descriptor` is 1 or 2. A String or Character is written as UTF-8, and a ByteArray or a byte as it is. */
stc_oop stc_console_write(stc_oop receiver, stc_oop descriptor, stc_oop contents);

/* The same, but a String's carriage return that no line feed follows is written as a line feed. */
stc_oop stc_console_show(stc_oop receiver, stc_oop descriptor, stc_oop contents);

/* As stc_console_show, followed by a line feed. */
stc_oop stc_console_write_line(stc_oop receiver, stc_oop descriptor, stc_oop contents);

stc_oop stc_console_flush(stc_oop receiver);

/* Whether a flush may have anything to do. It needs no lock. */
extern _Atomic bool stc_console_has_output;

/* Flushes before the program waits for input, or calls C. A failure is reported by the next write. */
void stc_console_show_prompt(void);

/* A last flush that never waits for the lock, for any thread that is about to end the program. exit() calls it too. */
void stc_console_drain(void);

/* The same for a signal handler. It takes no lock, and leaves C's streams alone. */
void stc_console_salvage(void);

/* Ends the program; with status 1 instead of 0 if its output cannot be written. Fails unless given a SmallInteger. */
stc_oop stc_exit(stc_oop receiver, stc_oop status);
