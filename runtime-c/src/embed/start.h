/* A world starts on the first call from its host: it makes its heap, and runs the program's initialisers and top-level
 * statements on the calling thread. Other threads wait for that. If it fails, so does every call, with its error. */
#pragma once
#include <stdbool.h>

extern _Atomic bool stc_has_started;

bool stc_start_world(void);

static inline bool world_is_started(void) { return stc_has_started || stc_start_world(); }
