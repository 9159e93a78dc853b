/* How much the program may allocate before each kind of collection, and before it is out of memory. */
#pragma once
#include "heap/space.h"
#include "heap/young.h"

/* These change only in pauses. */
struct sizing {
    size_t young_budget;
    bool fills_tight_blocks;
    bool is_stressed;
    size_t stress_interval; /* allocations between collections */
};

extern struct sizing stc_sizing;

void stc_start_sizing(void);

/* In a pause. */
void stc_size_after_young(struct young_result result);
bool stc_marking_is_due(void);
size_t stc_first_marking_step(void); /* enough to finish a small heap in the same pause, or zero */
void stc_size_for_marking(void);
void stc_size_after_marking(size_t live_bytes);

/* These need the space's lock. The first answers how many free bytes are worth keeping. */
size_t stc_size_after_sweeping(void);
size_t stc_heap_ceiling(size_t wanted_bytes);

/* For a running thread. */
bool stc_marking_lags(size_t marked_bytes);

/* After a full collection: whether so little is free that the program would do nothing but collect. */
bool stc_heap_is_exhausted(void);

/* Lets the program use the last of the heap, now that it has been told that it is out of memory. */
void stc_open_heap_reserve(void);

/* The least memory limit of the control groups named in the file `membership` and of their ancestors, whose folders
 * are under `root`; or SIZE_MAX. */
size_t stc_container_limit(const char *membership, const char *root);
