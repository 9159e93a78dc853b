/* The collector's side of the write barrier.
 *
 * After a pause every old or static object is watched. Until the next, each such slot that is given a young object, or
 * during marking an unmarked one, is in some thread's `written` list: alone, or as part of its whole object. Objects
 * become watched only in pauses, so a store and its check of the bit cannot race with that. */
#pragma once
#include "threads/world.h"

/* Keeps the list of a thread that is exiting. Needs the world's lock. */
void stc_adopt_written(struct thread *thread);

/* In a pause: moves the items of every list to `all`. */
void stc_gather_written(struct list *all);
