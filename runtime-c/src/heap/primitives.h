/* What the class library asks of the collector. */
#pragma once
#include "object.h"

stc_oop stc_has_collector(stc_oop receiver);
stc_oop stc_collect_garbage(stc_oop receiver);
stc_oop stc_heap_kilobytes(stc_oop receiver);

/* Makes the ephemeron fire when its key is lost, in place of being cleared. */
stc_oop stc_mourn_key(stc_oop ephemeron);
stc_oop stc_has_fired(stc_oop ephemeron);
