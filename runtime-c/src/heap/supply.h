/* Where an allocator gets its next block: from the collector (supply.c), or from the arena (arena.c). */
#pragma once
#include "heap/allocate.h"

/* A block with room for the request, or null if the heap is full. It may collect. */
struct block *stc_supply_block(struct request request);
