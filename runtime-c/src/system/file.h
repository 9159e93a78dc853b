/* Open files. Each function ignores its receiver, and answers a negated errno, as a SmallInteger, if it fails or is
 * given a bad argument. Sizes and positions are Floats, so that a small target can have large files. A thread counts
 * as stopped while it waits for the system. */
#pragma once
#include "object.h"

/* A descriptor. Opening to write creates the file, but does not empty it. A directory cannot be opened. */
stc_oop stc_file_open(stc_oop receiver, stc_oop path, stc_oop writable);

/* Reads into a ByteArray after its first `offset` bytes, and answers how many came. Reading standard input first
 * flushes standard output, so that a prompt is seen. */
stc_oop stc_file_read(stc_oop receiver, stc_oop descriptor, stc_oop bytes, stc_oop offset);

/* Writes from the first `count` bytes of a ByteArray, and answers how many went: none if a signal broke in. */
stc_oop stc_file_write(stc_oop receiver, stc_oop descriptor, stc_oop bytes, stc_oop count);

stc_oop stc_file_seek(stc_oop receiver, stc_oop descriptor, stc_oop position);
stc_oop stc_file_size(stc_oop receiver, stc_oop descriptor);

/* Cuts a regular file off at the descriptor's position, and leaves any other kind alone. */
stc_oop stc_file_truncate(stc_oop receiver, stc_oop descriptor);

stc_oop stc_file_close(stc_oop receiver, stc_oop descriptor);

/* The system's words for what one of these answered. */
stc_oop stc_file_error_text(stc_oop receiver, stc_oop result);
