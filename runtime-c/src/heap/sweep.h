/* Sorts blocks into free, recyclable and full, by their bits alone. Everything here needs the space's lock. */
#pragma once
#include "heap/space.h"

/* After a young collection: sorts the blocks that were handed out since the last one. */
void stc_sweep_young_blocks(void);

/* After marking: from now on what is not marked is dead, and each block is swept before its bits are next used. */
void stc_begin_sweeping(void);

/* Does nothing if the block is free, or has been swept since. */
void stc_sweep_block(struct block *block);

/* Sweeps a few more blocks. False if there were none left. */
bool stc_sweep_some(void);

bool stc_is_sweeping(void);

/* A block of this class that is partly free, or null. A tight one has many short runs, which are slow to allocate. */
struct block *stc_take_recyclable_block(unsigned size_class, bool even_if_tight);
