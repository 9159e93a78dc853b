/* The lock behind Runtime class>>critical:. A thread may take it again while it holds it. Both answer the receiver. */
#pragma once
#include "object.h"

stc_oop stc_library_lock(stc_oop receiver);

/* Does nothing unless this thread holds the lock. */
stc_oop stc_library_unlock(stc_oop receiver);
