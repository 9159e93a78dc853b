/* Keeps a library's methods from making compiled code wrong, be it the library's own or that of earlier units. */
#pragma once
#include "open/fault.h"
#include "open/registry.h"

/* The unit's classes must have their numbers. */
bool stc_check_overrides(const struct unit *unit, struct fault *fault);

/* Makes units look up the selectors that this one adds to their classes; and this one, those that they have. */
void stc_raise_alarms(const struct unit *unit);
