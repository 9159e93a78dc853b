/* The objects that the host holds. A handle is an index, with a serial number above it that tells a released handle, or
 * another world's, from a live one. The table is in the heap, so that a young collection sees only what has changed.
 *
 * Each entry is a HostHandle, whose field has the object. That is how the compiler knows what the host can pass. */
#pragma once
#include "object.h"

/* A new handle as a SmallInteger. It fails if the table is full. */
stc_oop stc_new_handle(stc_oop holder);

/* Fails unless `handle` is a live one. */
stc_oop stc_holder_of_handle(stc_oop receiver, stc_oop handle);

/* Any thread may call this, without entering Smalltalk, so it works while an unwinding is pending. */
bool stc_release_handle(uintptr_t handle);
