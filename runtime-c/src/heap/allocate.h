/* What the collector needs of the allocator, whose public side is in heap.h. */
#pragma once
#include "threads/world.h"

/* Takes back the blocks that a stopped or exiting thread allocates from, noting how far it got in each. */
void stc_retire_runs(struct thread *thread);
