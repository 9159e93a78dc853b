/* Crossing between Smalltalk and foreign C code. Neither direction takes a lock or calls the system.
 *
 * A thread in C counts as stopped, so the collector never waits for it. Each entry from C is a barrier, which no
 * unwinding jumps over: the entry fails, and the unwinding goes on when the enclosing call to C returns. */
#pragma once
#include <stdbool.h>

/* How often a thread goes to C before it stops using fences for that, at the price of one system call. */
enum { STC_FENCED_CROSSINGS = 50000 };

/* One function calls these two around its call to C. Between them it must not allocate, poll or touch the values in
 * objects. C may use the bytes of an object that the function keeps alive until after the second. Both preserve errno.
 * The second does not return if a barrier has stopped an unwinding meanwhile. */
void stc_leave_smalltalk(void);
void stc_return_to_smalltalk(void);

/* For C code on any thread, whether Smalltalk called it or not: runs `body`, which may run Smalltalk code. False if
 * `body` was unwound, or was not run because an unwinding is pending; the caller then answers zero to C. The collector
 * does not look at `argument`. The program must have sent `Runtime expectCallsFromC`. */
bool stc_enter_smalltalk(void (*body)(void *argument), void *argument);
