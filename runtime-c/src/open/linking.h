/* Ties a mapped library to the program. Whatever can fail comes first, and changes nothing that the program sees. */
#pragma once
#include "open/fault.h"
#include "open/registry.h"

/* Finds what the library imports, numbers its classes, registers it, and completes its objects. */
bool stc_link_unit(struct unit *unit, struct fault *fault);

/* Completes the objects that describe its methods, unless that has been done. */
void stc_link_mirrors(struct unit *unit);
