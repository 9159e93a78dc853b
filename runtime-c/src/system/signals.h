/* The signals that ask a program to end: Ctrl-C, SIGTERM, SIGHUP and a closed pipe. An object for a C program leaves
 * them to its host.
 *
 * 1. The handler notes the signal, and tells the main process to end. That unwinds at its next poll, or from a wait.
 * 2. Once it has, it tells the other processes the same, and waits for them.
 * 3. The program exits as usual, flushing its output, and is at last ended by the signal itself, so its parent can
 * tell.
 *
 * From the first step a timer ticks each second. It breaks into calls to the system that block, and ends the program if
 * the main process stays out of reach, in C. The handlers call only async-signal-safe functions. */
#pragma once
#include <pthread.h>

/* The signal that is ending the program, or zero. */
extern _Atomic int stc_ending_signal;

/* For the main thread, once it is attached. A signal that the program was started to ignore stays ignored. */
void stc_catch_signals(void);

/* Makes a call to the system that the thread is blocked in fail with EINTR. Only for a program that is ending. */
void stc_break_into_system_call(pthread_t thread);
