/* What the program can reach directly. All of this is for use in a pause. */
#pragma once
#include "threads/world.h"

/* Adds to `found` what the C variables and the threads refer to: all of them, or those that have run since the last
 * collection. Answers the bytes scanned. A word on a stack counts if it points anywhere into an object. */
size_t stc_find_roots(struct list *found, bool in_every_thread);

/* Notes that a static object has been written. Those that never were refer only to each other. */
void stc_add_static_root(stc_oop object);

/* Adds to `found` what those objects refer to. */
void stc_find_static_roots(struct list *found);
