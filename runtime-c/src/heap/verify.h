/* Checks of the heap's invariants, for STC_GC_STRESS. */
#pragma once

/* At the end of a pause: aborts unless every old or static object has a class, fits its cell, is watched, and refers
 * only to others like it. A store that missed the write barrier breaks the last of these. */
void stc_verify_heap(void);
