/* Marking of the old objects, by any number of threads, while the program runs. Markers pass over young objects, which
 * the next young collection marks as it promotes them. */
#pragma once
#include "heap/space.h"

/* One thread's share of the work, or the common pool. */
struct marker {
    struct list grey;        /* marked objects still to scan, and the addresses of blocks of large ones */
    struct list weak_arrays; /* those reached */
    struct list ephemerons;  /* those reached before their keys */
};

static ALWAYS_INLINE void shade(struct marker *marker, stc_oop value) {
    if (is_heap_pointer(value) && !is_marked(value) && is_old(value) && set_marked(value)) {
        list_push(&marker->grey, value);
    }
}

/* Whether marking would leave this value alone. */
static inline bool is_reached(stc_oop value) { return !is_heap_pointer(value) || !is_old(value) || is_marked(value); }

/* In a pause, after a young collection and with all blocks swept: puts the roots in the pool. */
void stc_mark_roots(void);

/* Empties `marker` into the pool. */
void stc_share_marking(struct marker *marker);

/* Scans about `budget` bytes of objects. False if the pool had none. */
bool stc_mark_some(size_t budget);

/* Whether the pool is empty and no thread is marking. */
bool stc_marking_is_idle(void);

/* In a pause: marks about `budget` bytes at most. If that was all, it deals with weak objects and answers true. */
bool stc_try_to_complete_marking(size_t budget);

/* The bytes scanned since stc_mark_roots. */
size_t stc_marked_bytes(void);
