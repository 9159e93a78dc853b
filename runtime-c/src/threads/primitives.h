/* What the Processes package calls. A `state` is the ByteArray in which a Semaphore keeps its count. */
#pragma once
#include "object.h"

/* True when signalled, false after the Float `milliseconds` unless that is nil, and nil in a deadlock. */
stc_oop stc_semaphore_wait(stc_oop receiver, stc_oop state, stc_oop milliseconds);
/* The same with no time limit, for a lock: a process that has waited only briefly may be overtaken. */
stc_oop stc_semaphore_acquire(stc_oop receiver, stc_oop state);
stc_oop stc_semaphore_signal(stc_oop receiver, stc_oop state);
stc_oop stc_semaphore_open(stc_oop receiver, stc_oop state);
stc_oop stc_semaphore_count(stc_oop receiver, stc_oop state);

/* From now on the semaphore is signalled when ephemerons have fired. */
stc_oop stc_listen_for_ephemerons(stc_oop receiver, stc_oop state);

/* Runs the entry `run_process` on a new thread, with interrupts deferred. */
stc_oop stc_start_process(stc_oop process);

/* Says that the calling thread runs `process`. A daemon is left out of deadlock reports. */
stc_oop stc_adopt_process(stc_oop process, stc_oop is_daemon);

/* Makes its thread, if it has one, call the entry `interrupt` at a poll or from a wait. */
stc_oop stc_interrupt_process(stc_oop process);

/* 0 if it has no thread, 1 if running, 2 if waiting for a signal, 3 if blocked in a call to the system. */
stc_oop stc_process_activity(stc_oop process);

/* Wakes another deadlocked process so that it can report itself, and then never returns; or returns if none is left. */
stc_oop stc_pass_on_deadlock(stc_oop receiver);

/* For the main process: returns once no other is running. After a signal to end, it unwinds them first. */
stc_oop stc_await_processes(stc_oop receiver);

/* Says that C may call Smalltalk on threads of its own from now on, so that no wait can be called a deadlock. */
stc_oop stc_expect_calls_from_c(stc_oop receiver);

/* Unwinds a thread that C made to its outermost entry, which answers zero. It fails on any other thread. */
stc_oop stc_abandon_call_from_c(stc_oop receiver);

stc_oop stc_defer_interrupts(stc_oop receiver);
stc_oop stc_allow_interrupts(stc_oop receiver);
stc_oop stc_yield(stc_oop receiver);
stc_oop stc_processor_count(stc_oop receiver);
