/* What the collector needs of the allocator, whose public side is in heap.h. */
#pragma once
#include "threads/world.h"

struct request {
    unsigned size_class; /* zero for a large object */
    size_t cell_size, blocks;
};

/* Takes free blocks as stc_take_blocks does, and describes them as the request says. Needs the space's lock. */
struct block *stc_take_new_block(struct request request, size_t ceiling);

/* Takes back the blocks that a stopped or exiting thread allocates from, noting how far it got in each. */
void stc_retire_runs(struct thread *thread);
