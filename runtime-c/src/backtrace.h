/* Backtraces, in two steps: taking one is cheap, and only one that is looked at gets decoded. */
#pragma once
#include "object.h"

/* A ByteArray of the return addresses of this thread's innermost Smalltalk frames, at most `limit` of them. Each has
 * four bytes and counts from the start of the compiled code. */
stc_oop stc_stack_addresses(stc_oop receiver, stc_oop limit);

/* The same addresses for another thread, which is stopped in `segment`, and their number. Only open programs have it.
 */
struct stc_segment;
size_t stc_walk_stopped(struct stc_segment *segment, uint32_t *addresses, size_t limit);

/* An Array of the method name, file and line of each frame at those addresses, inlined ones too, innermost first. */
stc_oop stc_stack_frames(stc_oop receiver, stc_oop addresses);
