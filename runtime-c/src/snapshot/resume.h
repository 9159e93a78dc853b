/* Starting from a snapshot. These are weak, so that only a program that can write one has them. */
#pragma once
#include "object.h"

/* Before the heap is started: whether this executable is a snapshot. */
__attribute__((weak)) bool stc_find_snapshot(void);

/* On the main process, in place of stc_entry_main. */
__attribute__((weak)) void stc_resume_snapshot(void);

/* Whether the executable is the runtime's own, and not a C program's. */
extern bool stc_can_resume;
