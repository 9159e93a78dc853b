/* Brings a library's file into memory. */
#pragma once
#include "open/fault.h"
#include "open/registry.h"

/* Answers a new unit, or the installed one that came from the same file; or null. It may block. */
struct unit *stc_map_library(const char *path, struct fault *fault);

/* Only for a unit that was never registered. */
void stc_unmap_library(struct unit *unit);
