/* When collections happen. collector.c describes the algorithm. These are for a running thread that holds no lock of
 * the heap's. */
#pragma once
#include "heap.h"

/* Whether the old objects are being marked. It changes only in pauses. */
extern bool stc_is_marking;

/* A pause. It may also begin or end a marking of the whole heap. */
void stc_collect_young(void);

/* Frees everything that is unreachable now, before it returns. */
void stc_collect_all(void);

/* If the marker has fallen behind, does work in proportion to the `bytes` that the caller is about to allocate. */
void stc_help_marking(size_t bytes);

/* Under STC_GC_STRESS, every allocation calls this. */
void stc_stress_collector(void);
