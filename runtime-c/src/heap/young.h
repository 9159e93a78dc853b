/* The young collection, with which every pause starts. */
#pragma once
#include <stddef.h>

struct young_result {
    size_t handed_bytes, promoted_bytes, written_bytes, stack_bytes;
    size_t running_threads; /* since the last collection */
};

/* Makes old every young object that the roots or the written slots reach, and frees the rest. During marking it also
 * marks what it promotes, and hands the marker each old object that it meets. */
struct young_result stc_promote_survivors(void);
